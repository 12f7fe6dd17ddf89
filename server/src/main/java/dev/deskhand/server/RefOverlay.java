package dev.deskhand.server;

import dev.deskhand.Element;
import dev.deskhand.Rect;
import dev.deskhand.Role;
import dev.deskhand.Screenshot;
import dev.deskhand.Source;
import dev.deskhand.State;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;

/** Frames elements in a screenshot and tags them with their refs. */
final class RefOverlay {
  static final Color FROM_TREE = new Color(0xC2185B);
  private static final Color FROM_OCR = new Color(0x1565C0);
  private static final Font TAG = new Font(Font.SANS_SERIF, Font.PLAIN, 10);

  private RefOverlay() {}

  static Screenshot draw(Screenshot screenshot, Element tree) {
    Rect area = screenshot.area();
    int width = area.width();
    BufferedImage image = new BufferedImage(width, area.height(), BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, area.height(), screenshot.pixels(), 0, width);
    Graphics2D pen = image.createGraphics();
    pen.translate(-area.x(), -area.y());
    pen.setFont(TAG);
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    tagAll(pen, area, tree, "");
    pen.dispose();
    int[] pixels = image.getRGB(0, 0, width, area.height(), null, 0, width);
    return Screenshot.of(area, pixels, screenshot.mayBeCovered());
  }

  private static void tagAll(Graphics2D pen, Rect area, Element element, String outerName) {
    boolean repeatsItsControl = element.role() == Role.TEXT && element.name().equals(outerName);
    element
        .bounds()
        .map(area::intersection)
        .filter(box -> !box.isEmpty() && !repeatsItsControl && deservesTag(element))
        .ifPresent(box -> tag(pen, element, box));
    String name = element.name().isEmpty() ? outerName : element.name();
    element.children().forEach(child -> tagAll(pen, area, child, name));
  }

  /** Tags on mere containers would hide those of the controls in their corners. */
  private static boolean deservesTag(Element element) {
    boolean hasContent = !element.name().isEmpty() || element.value().isPresent();
    return element.is(State.SHOWING)
        && !element.is(State.OFFSCREEN)
        && (element.is(State.FOCUSABLE)
            || (hasContent && element.children().isEmpty())
            || (hasContent && !element.capabilities().isEmpty()));
  }

  /** The tag goes in the top right corner, since labels tend to start on the left. */
  private static void tag(Graphics2D pen, Element element, Rect box) {
    String ref = element.ref().toString();
    FontMetrics metrics = pen.getFontMetrics();
    int width = metrics.stringWidth(ref) + 2;
    int left = Math.max(box.x(), box.right() - width);
    pen.setColor(element.source() == Source.OCR ? FROM_OCR : FROM_TREE);
    pen.drawRect(box.x(), box.y(), box.width() - 1, box.height() - 1);
    pen.fillRect(left, box.y(), width, metrics.getAscent() + 1);
    pen.setColor(Color.WHITE);
    pen.drawString(ref, left + 1, box.y() + metrics.getAscent() - 1);
  }
}
