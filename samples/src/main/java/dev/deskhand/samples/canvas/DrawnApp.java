package dev.deskhand.samples.canvas;

import java.awt.Canvas;
import java.awt.Color;
import java.awt.Font;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;

/**
 * The app that {@link PressDrawnButton} operates. Its button is paint, unknown to accessibility.
 */
public final class DrawnApp extends Canvas {
  private static final Rectangle BUTTON = new Rectangle(30, 30, 140, 40);

  private String reply = "Standing by";

  private DrawnApp() {
    setBackground(new Color(0x1A1F29));
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent click) {
            if (BUTTON.contains(click.getPoint())) {
              reply = "Rocket is away";
              repaint();
            }
          }
        });
  }

  @Override
  public void paint(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics;
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 16));
    g.setColor(new Color(0x3373D9));
    g.fillRoundRect(BUTTON.x, BUTTON.y, BUTTON.width, BUTTON.height, 12, 12);
    g.setColor(Color.WHITE);
    g.drawString("Launch", 72, 56);
    g.drawString(reply, 30, 110);
  }

  /** Shows the window. */
  public static void main(String[] args) {
    Frame frame = new Frame("Drawn app");
    frame.add(new DrawnApp());
    frame.setSize(320, 200);
    frame.setVisible(true);
  }
}
