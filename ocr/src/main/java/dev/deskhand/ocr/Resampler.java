package dev.deskhand.ocr;

/** Bicubic scaling. Java 2D has it too, but would start the AWT toolkit. */
final class Resampler {
  private Resampler() {}

  /**
   * Scales each row to {@code length} pixels, shifts it by {@code offset} and makes it a column, so
   * that two calls scale both ways.
   */
  static Gray transposed(Gray source, int length, double scale, double offset) {
    Gray result = new Gray(source.height, length);
    double spread = Math.max(1, 1 / scale);
    double[] weights = new double[(int) Math.ceil(4 * spread) + 1];
    for (int i = 0; i < length; i++) {
      double centre = (i + 0.5 - offset) / scale - 0.5;
      int first = (int) Math.ceil(centre - 2 * spread);
      for (int tap = 0; tap < weights.length; tap++) {
        weights[tap] = catmullRom(Math.abs(first + tap - centre) / spread) / spread;
      }
      for (int row = 0; row < source.height; row++) {
        double sum = 0.5;
        for (int tap = 0; tap < weights.length; tap++) {
          sum += weights[tap] * source.at(first + tap, row);
        }
        result.set(row, i, (int) sum);
      }
    }
    return result;
  }

  private static double catmullRom(double d) {
    if (d < 1) {
      return (1.5 * d - 2.5) * d * d + 1;
    }
    return d < 2 ? ((-0.5 * d + 2.5) * d - 4) * d + 2 : 0;
  }
}
