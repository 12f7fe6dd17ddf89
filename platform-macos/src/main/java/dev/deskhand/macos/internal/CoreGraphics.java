package dev.deskhand.macos.internal;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Structure;

/**
 * The CoreGraphics functions in use, under the conventions of {@link CoreFoundation}. None is
 * variadic, since Apple silicon passes variadic arguments differently.
 */
final class CoreGraphics {
  private static final NativeLibrary LIBRARY = NativeLibrary.getInstance("CoreGraphics");

  static {
    Native.register(CoreGraphics.class, LIBRARY);
  }

  static final long WINDOW_NUMBER = CoreFoundation.global(LIBRARY, "kCGWindowNumber");
  static final long WINDOW_OWNER_PID = CoreFoundation.global(LIBRARY, "kCGWindowOwnerPID");
  static final long WINDOW_OWNER_NAME = CoreFoundation.global(LIBRARY, "kCGWindowOwnerName");
  static final long WINDOW_NAME = CoreFoundation.global(LIBRARY, "kCGWindowName");
  static final long WINDOW_LAYER = CoreFoundation.global(LIBRARY, "kCGWindowLayer");
  static final long WINDOW_ALPHA = CoreFoundation.global(LIBRARY, "kCGWindowAlpha");
  static final long WINDOW_BOUNDS = CoreFoundation.global(LIBRARY, "kCGWindowBounds");
  static final int LIST_ALL = 0;
  static final int LIST_ON_SCREEN_ONLY = 1;
  static final int LIST_EXCLUDE_DESKTOP = 16;
  static final int HID_EVENT_TAP = 0;
  static final int SOURCE_STATE_PRIVATE = -1;
  static final int FIELD_CLICK_STATE = 1;
  static final int SCROLL_UNIT_LINE = 1;

  private CoreGraphics() {}

  /** A {@code CGPoint}. */
  @Structure.FieldOrder({"x", "y"})
  public static final class CgPoint extends Structure implements Structure.ByValue {
    public double x;
    public double y;
  }

  /** A {@code CGRect}. Its origin and size are laid out, and passed, as four doubles. */
  @Structure.FieldOrder({"x", "y", "width", "height"})
  public static final class CgRect extends Structure implements Structure.ByValue {
    public double x;
    public double y;
    public double width;
    public double height;
  }

  static native byte CGPreflightScreenCaptureAccess();

  static native long CGWindowListCopyWindowInfo(int options, int relativeToWindow);

  static native byte CGRectMakeWithDictionaryRepresentation(long dictionary, double[] rect);

  static native int CGGetActiveDisplayList(int maxDisplays, int[] displays, int[] count);

  static native CgRect CGDisplayBounds(int display);

  static native long CGDisplayCopyDisplayMode(int display);

  static native long CGDisplayModeGetWidth(long mode);

  static native long CGDisplayModeGetPixelWidth(long mode);

  static native long CGEventSourceCreate(int state);

  static native long CGEventCreateMouseEvent(long source, int type, CgPoint position, int button);

  static native long CGEventCreateKeyboardEvent(long source, short keyCode, byte down);

  static native long CGEventCreateScrollWheelEvent2(
      long source, int units, int wheelCount, int wheel1, int wheel2, int wheel3);

  static native void CGEventKeyboardSetUnicodeString(long event, long length, short[] units);

  static native void CGEventKeyboardGetUnicodeString(
      long event, long maxLength, long[] length, short[] units);

  static native void CGEventSetFlags(long event, long flags);

  static native void CGEventSetLocation(long event, CgPoint location);

  static native void CGEventSetIntegerValueField(long event, int field, long value);

  static native void CGEventPost(int tap, long event);
}
