import dev.deskhand.*;
import java.time.*;
