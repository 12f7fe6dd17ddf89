import dev.deskhand.Desktop;
import dev.deskhand.Mode;

/** Prints the size of a JVM's first state, the moment it has one. */
final class ColdStart {
  private ColdStart() {}

  public static void main(String[] arguments) {
    long pid = Long.parseLong(arguments[0]);
    System.out.println(Desktop.roots().pid(pid).observe(Mode.SEMANTIC).elements().size());
  }
}
