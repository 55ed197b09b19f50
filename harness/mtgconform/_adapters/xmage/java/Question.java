package mtgconform.xmage;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import mtgconform.kit.Json;

/** A question of the protocol, being put together. */
final class Question {
    final String kind;
    /** The player whom XMage is asking. */
    final RemotePlayer asked;
    final JsonObject fields = new JsonObject();
    /** The cards that XMage's dialog shows while it is open. */
    final Set<UUID> showing = new HashSet<>();
    /** Whether a yes leads to paying mana, so that mana abilities may be activated. */
    boolean asksForPayment;
    /** Whether a yes leads to playing a card, so that playing it is a way to say yes. */
    boolean invitesPlay;

    Question(String kind, RemotePlayer asked, String source, String prompt) {
        this.kind = kind;
        this.asked = asked;
        Json.put(fields, "kind", kind, "source", source, "prompt", Words.plain(prompt), "options", new JsonArray());
    }

    Question option(JsonObject option) {
        fields.getAsJsonArray("options").add(option);
        return this;
    }

    Question options(Collection<String> ids) {
        ids.forEach(id -> option(Json.object("id", id)));
        return this;
    }

    Question between(int min, Integer max) {
        Json.put(fields, "min", min, "max", max);
        return this;
    }

    Question purpose(String purpose) {
        Json.put(fields, "purpose", purpose);
        return this;
    }

    Question showing(Collection<UUID> cards) {
        showing.addAll(cards);
        return this;
    }

    /** The kind of choice that answers it. */
    String answerKind() {
        switch (kind) {
            case "first":
            case "order":
            case "pile":
            case "random":
                return "pick";
            case "mulligan":
            case "play":
                return "accept";
            case "coin":
                return "name";
            case "die":
                return "number";
            case "mode":
                return "modes";
            case "attackers":
            case "blockers":
                return "declare";
            default:
                return kind;
        }
    }
}
