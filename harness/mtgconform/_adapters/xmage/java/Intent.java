package mtgconform.xmage;

import com.google.gson.JsonObject;
import mtgconform.kit.Announcement;

/** A cast, activation or land play, and how far XMage has got with it. */
final class Intent extends Announcement {
    final RemotePlayer player;
    /** Whether XMage has begun on it. */
    boolean begun;
    /** Whether an effect lets it be played, in place of priority. */
    boolean invited;
    /** Whether XMage has yet to offer the alternative cost that `using` names. */
    boolean wantsAlternative;
    /** How many more times a repeatable cost is to be paid. */
    int repeats;

    Intent(RemotePlayer player, JsonObject action) {
        super(action);
        this.player = player;
        wantsAlternative = Ways.comesInADialog(using);
    }

    @Override
    public String leftOver() {
        if (wantsAlternative) {
            return "does not offer to cast it using " + using;
        }
        return repeats != 0 ? "does not offer to pay that so often" : super.leftOver();
    }
}
