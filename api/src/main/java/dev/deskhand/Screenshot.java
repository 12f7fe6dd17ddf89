package dev.deskhand;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Pixels of the screen, one for each unit of the coordinates that bounds and actions use. */
public final class Screenshot {
  private final Rect area;
  private final int[] rgb;
  private final boolean mayBeCovered;

  private Screenshot(Rect area, int[] rgb, boolean mayBeCovered) {
    this.area = area;
    this.rgb = rgb;
    this.mayBeCovered = mayBeCovered;
  }

  /**
   * Makes one from a copy of {@code 0xRRGGBB} pixels, row by row. The top byte is dropped.
   *
   * @throws InvalidRequestException if the pixels do not fill the area
   */
  public static Screenshot of(Rect area, int[] rgb, boolean mayBeCovered) {
    if (area.isEmpty() || rgb.length != (long) area.width() * area.height()) {
      throw new InvalidRequestException(rgb.length + " pixels do not fill " + area);
    }
    int[] copy = new int[rgb.length];
    for (int i = 0; i < copy.length; i++) {
      copy[i] = rgb[i] & 0xFFFFFF;
    }
    return new Screenshot(area, copy, mayBeCovered);
  }

  /** Returns where on the screen, or in the viewport, it was taken. */
  public Rect area() {
    return area;
  }

  /** Returns true if the window's own pixels were not to be had, so that others may be in it. */
  public boolean mayBeCovered() {
    return mayBeCovered;
  }

  /** Returns a copy of the {@code 0xRRGGBB} pixels, row by row. */
  public int[] pixels() {
    return rgb.clone();
  }

  /**
   * Returns the part that lies in a box, given in the coordinates of {@link #area()}.
   *
   * @throws InvalidRequestException if no part does
   */
  public Screenshot crop(Rect box) {
    Rect part = area.intersection(box);
    if (part.isEmpty()) {
      throw new InvalidRequestException(box + " lies outside the screenshot, which is " + area);
    }
    int[] cropped = new int[part.width() * part.height()];
    for (int row = 0; row < part.height(); row++) {
      int from = (part.y() - area.y() + row) * area.width() + part.x() - area.x();
      System.arraycopy(rgb, from, cropped, row * part.width(), part.width());
    }
    return new Screenshot(part, cropped, mayBeCovered);
  }

  /** Returns it encoded as PNG. */
  public byte[] png() {
    BufferedImage image =
        new BufferedImage(area.width(), area.height(), BufferedImage.TYPE_INT_RGB);
    image.getRaster().setDataElements(0, 0, area.width(), area.height(), rgb);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // ImageIO's default would spool the screen's contents through a temporary file.
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /**
   * Writes it as a PNG file, and returns that file.
   *
   * @throws UncheckedIOException if it cannot be written
   */
  public Path save(Path file) {
    try {
      return Files.write(file, png());
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write the screenshot to " + file, e);
    }
  }

  /** Screenshots are equal if they have the same area and pixels. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Screenshot that
        && area.equals(that.area)
        && Arrays.equals(rgb, that.rgb);
  }

  @Override
  public int hashCode() {
    return 31 * area.hashCode() + Arrays.hashCode(rgb);
  }

  @Override
  public String toString() {
    return "screenshot " + area + (mayBeCovered ? " (may be covered)" : "");
  }
}
