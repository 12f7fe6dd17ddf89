package dev.deskhand.ocr;

import com.sun.jna.Library;
import com.sun.jna.Pointer;
import net.sourceforge.tess4j.ITessAPI.TessBaseAPI;
import net.sourceforge.tess4j.ITessAPI.TessResultIterator;
import org.jspecify.annotations.Nullable;

/**
 * The calls of Tesseract's {@code capi.h} that are used. Tess4J's {@code TessAPI} has them too, but
 * to touch it runs Tess4J's loader, which puts a folder that all users share on JNA's library path
 * and makes SLF4J write to the console.
 */
interface TesseractLibrary extends Library {
  TessBaseAPI TessBaseAPICreate();

  void TessBaseAPIDelete(TessBaseAPI handle);

  int TessBaseAPISetVariable(TessBaseAPI handle, String name, String value);

  int TessBaseAPIInit2(TessBaseAPI handle, String folder, String languages, int engineMode);

  Pointer TessBaseAPIGetLoadedLanguagesAsVector(TessBaseAPI handle);

  void TessBaseAPISetPageSegMode(TessBaseAPI handle, int mode);

  void TessBaseAPISetImage(
      TessBaseAPI handle, byte[] pixels, int width, int height, int pixelBytes, int rowBytes);

  void TessBaseAPISetSourceResolution(TessBaseAPI handle, int pixelsPerInch);

  int TessBaseAPIRecognize(TessBaseAPI handle, @Nullable Pointer monitor);

  @Nullable TessResultIterator TessBaseAPIGetIterator(TessBaseAPI handle);

  int TessResultIteratorNext(TessResultIterator iterator, int level);

  @Nullable Pointer TessResultIteratorGetUTF8Text(TessResultIterator iterator, int level);

  float TessResultIteratorConfidence(TessResultIterator iterator, int level);

  Pointer TessResultIteratorGetPageIterator(TessResultIterator iterator);

  int TessPageIteratorBoundingBox(
      Pointer iterator, int level, int[] left, int[] top, int[] right, int[] bottom);

  void TessResultIteratorDelete(TessResultIterator iterator);

  void TessDeleteText(Pointer text);

  void TessDeleteTextArray(Pointer texts);
}
