package mtgconform.kit;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A whole action, split into the answers that an engine asks for one at a time. Take each part out as it is asked
 * for. Whatever is then {@link #leftOver} shows that the engine did something other than the action.
 */
public class Announcement {
    public final String kind;
    /** The card or permanent. */
    public final String object;
    public final String using;
    public final String face;
    public final Deque<String> targets;
    public final Deque<Integer> divide;
    public final Deque<Integer> modes;
    /** As given, while `modes` is used up. */
    public final List<Integer> allModes;
    /** Null once it has been announced. */
    public Integer x;
    /** Whether the lands pay by themselves, in place of the four fields below. */
    public final boolean paysFreely;
    public final List<JsonObject> manaSources = new ArrayList<>();
    /** The keyword and the object of each payment by convoke, delve or improvise. */
    public final Deque<Map.Entry<String, String>> helpers = new ArrayDeque<>();
    /** The mana symbols still to be spent from the pool; null if any may be. */
    public Deque<Character> pool;
    public int life;

    /** Takes an `action`, or a `choice` that has a `pay`. */
    public Announcement(JsonObject action) {
        kind = Json.text(action, "kind");
        object = Json.text(action, action.has("card") ? "card" : "source");
        using = Json.text(action, "using");
        face = Json.text(action, "face");
        targets = new ArrayDeque<>(Json.texts(action, "targets"));
        divide = new ArrayDeque<>(Json.list(action, "divide", JsonElement::getAsInt));
        modes = new ArrayDeque<>(Json.list(action, "modes", JsonElement::getAsInt));
        allModes = new ArrayList<>(modes);
        x = Json.number(action, "x");
        paysFreely = !Json.has(action, "pay");
        for (JsonObject payment : Json.objects(action, "pay")) {
            if (payment.has("source")) {
                manaSources.add(payment);
            } else if (payment.has("creature")) {
                helpers.add(new AbstractMap.SimpleEntry<>("convoke", Json.text(payment, "creature")));
            } else if (payment.has("keyword")) {
                helpers.add(new AbstractMap.SimpleEntry<>(Json.text(payment, "keyword"), Json.text(payment, "object")));
            } else if (payment.has("mana")) {
                pool = new ArrayDeque<>();
                for (char symbol : Json.text(payment, "mana").toUpperCase(Locale.ROOT).toCharArray()) {
                    pool.add(symbol);
                }
            } else {
                life += Json.number(payment, "amount");
            }
        }
    }

    /** How many targets go to a slot that takes from `least` to `most`, leaving what the later slots need. */
    public int share(int least, int most, int neededLater) {
        return Math.min(Math.max(least, targets.size() - neededLater), most);
    }

    /** What the engine never asked for, as words to follow its name; null if there is nothing. */
    public String leftOver() {
        if (!targets.isEmpty()) {
            return "takes fewer targets";
        }
        if (!modes.isEmpty()) {
            return "takes fewer modes";
        }
        if (x != null && x != 0) {
            return "offers no choice of X";
        }
        return life != 0 || !helpers.isEmpty() || pool != null && !pool.isEmpty()
                ? "does not offer that way to pay" : null;
    }
}
