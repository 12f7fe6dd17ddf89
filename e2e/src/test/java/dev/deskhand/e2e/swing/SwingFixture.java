package dev.deskhand.e2e.swing;

import static javax.swing.BoxLayout.X_AXIS;
import static javax.swing.BoxLayout.Y_AXIS;

import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JOptionPane;
import javax.swing.JPasswordField;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** The fixture app in Swing; see {@code e2e/fixtures/README.md}. It needs only the JDK. */
public final class SwingFixture {
  private final JFrame frame = new JFrame("Deskhand Fixture");
  private final JLabel status = new JLabel("Ready");
  private final Widgets widgets;
  private int saves;

  private SwingFixture(Path log) {
    widgets = new Widgets(log);
  }

  public static void main(String[] arguments) {
    SwingUtilities.invokeLater(() -> new SwingFixture(Path.of(arguments[0])).show());
  }

  private void show() {
    JMenu file = new JMenu("File");
    file.add("Export").addActionListener(event -> report("menu Export", "Exported"));
    frame.setJMenuBar(new JMenuBar());
    frame.getJMenuBar().add(file);
    frame.add(Widgets.pack(X_AXIS, form(), lists(), oddities()));
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowOpened(WindowEvent event) {
            widgets.log("ready");
          }

          @Override
          public void windowClosing(WindowEvent event) {
            widgets.log("closed");
          }
        });
    frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
  }

  private JComponent form() {
    JButton locked = widgets.button("Locked", () -> {});
    locked.setEnabled(false);
    return Widgets.pack(
        Y_AXIS,
        Widgets.pack(
            X_AXIS,
            widgets.button("Save", () -> status.setText("Saved " + ++saves)),
            widgets.button("Delete", this::confirm),
            locked),
        widgets.field("Name", new JTextField()),
        widgets.field("City", new JTextField("Paris")),
        widgets.field("Password", new JPasswordField("hunter2-s3cret")),
        widgets.notes(),
        widgets.checkBox("Subscribe"),
        widgets.sizes(),
        widgets.colour(),
        widgets.slider(),
        status);
  }

  private JComponent lists() {
    return Widgets.pack(Y_AXIS, widgets.fruit(), widgets.people(), widgets.rows());
  }

  private Box oddities() {
    return Widgets.pack(
        Y_AXIS,
        widgets.tabs(),
        widgets.pad(),
        widgets.clock(),
        Widgets.pack(
            X_AXIS,
            widgets.button("Nothing", () -> {}),
            widgets.button("Crash", () -> Runtime.getRuntime().halt(70))),
        widgets.capitalsField(),
        widgets.stubbornBox(),
        widgets.tree());
  }

  private void confirm() {
    int answer =
        JOptionPane.showConfirmDialog(
            frame, "Delete everything?", "Confirm", JOptionPane.YES_NO_OPTION);
    if (answer == JOptionPane.YES_OPTION) {
      report("dialog Yes", "Deleted");
    } else {
      report("dialog No", "Kept");
    }
  }

  private void report(String effect, String newStatus) {
    widgets.log(effect);
    status.setText(newStatus);
  }
}
