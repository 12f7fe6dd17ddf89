package dev.deskhand.ocr;

import static net.sourceforge.tess4j.ITessAPI.TessOcrEngineMode.OEM_DEFAULT;
import static net.sourceforge.tess4j.ITessAPI.TessPageIteratorLevel.RIL_WORD;

import com.sun.jna.Pointer;
import dev.deskhand.Rect;
import dev.deskhand.Screenshot;
import dev.deskhand.spi.SessionOptions;
import dev.deskhand.spi.TextLine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import net.sourceforge.tess4j.ITessAPI.TessBaseAPI;
import net.sourceforge.tess4j.ITessAPI.TessResultIterator;

/**
 * The benchmark's peer: the whole image given to Tesseract with Tess4J's default settings and
 * model. Unlike Tess4J's {@code getWords}, it does not load the model again for each image.
 */
final class PlainTesseract implements AutoCloseable {
  private final TesseractLibrary library = Natives.library();
  private final TessBaseAPI handle = library.TessBaseAPICreate();

  PlainTesseract() throws IOException {
    try (PrivateFolder folder = new PrivateFolder()) {
      Languages.of(SessionOptions.builder().build()).copyTo(folder);
      library.TessBaseAPISetVariable(handle, "debug_file", "/dev/null");
      library.TessBaseAPIInit2(handle, folder.path().toString(), "eng", OEM_DEFAULT);
    }
  }

  /** Returns the words with a confidence of 50 or more. */
  List<TextLine.Word> read(Screenshot image) {
    int[] pixels = image.pixels();
    byte[] rgb = new byte[3 * pixels.length];
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = (byte) (pixels[i / 3] >> (16 - 8 * (i % 3)));
    }
    int width = image.area().width();
    library.TessBaseAPISetImage(handle, rgb, width, image.area().height(), 3, 3 * width);
    library.TessBaseAPIRecognize(handle, null);
    TessResultIterator results = library.TessBaseAPIGetIterator(handle);
    Pointer boxes = library.TessResultIteratorGetPageIterator(results);
    List<TextLine.Word> words = new ArrayList<>();
    do {
      Pointer text = library.TessResultIteratorGetUTF8Text(results, RIL_WORD);
      if (text != null && library.TessResultIteratorConfidence(results, RIL_WORD) >= 50) {
        int[][] at = new int[4][1];
        library.TessPageIteratorBoundingBox(boxes, RIL_WORD, at[0], at[1], at[2], at[3]);
        Rect box = new Rect(at[0][0], at[1][0], at[2][0] - at[0][0], at[3][0] - at[1][0]);
        words.add(new TextLine.Word(text.getString(0, "UTF-8"), box));
      }
      library.TessDeleteText(text);
    } while (library.TessResultIteratorNext(results, RIL_WORD) != 0);
    library.TessResultIteratorDelete(results);
    return words;
  }

  @Override
  public void close() {
    library.TessBaseAPIDelete(handle);
  }
}
