package mtgconform.kit;

import java.util.HashSet;
import java.util.Set;

/**
 * Tells when attackers or blockers are due: once for each player in a step (508.1, 509.1). An engine may go on
 * listing the declaration as legal after it is made, or reject one only by asking for it again.
 */
public final class Declarations {
    private Object step;
    private final Set<Object> players = new HashSet<>();

    /** `step` is anything that differs from one declaration step to the next, in an extra combat too. */
    public boolean isDue(Object step, Object player) {
        return !step.equals(this.step) || !players.contains(player);
    }

    public void made(Object step, Object player) {
        if (!step.equals(this.step)) {
            this.step = step;
            players.clear();
        }
        players.add(player);
    }
}
