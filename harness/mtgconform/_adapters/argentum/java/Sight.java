package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.state.ZoneKey;
import com.wingedsheep.engine.view.Visibility;
import com.wingedsheep.sdk.core.Zone;
import java.util.List;
import mtgconform.kit.Json;

/** Who may look at a card, by the checks that Argentum makes before it shows one to a client. */
final class Sight {
    private final Game game;
    private final Visibility visibility;

    Sight(Game game) {
        this.game = game;
        visibility = new Visibility(game.registry, false);
    }

    /** Says nothing of spells and face-down cards, which Argentum hides only as it draws them. */
    void put(JsonObject object, String key, ZoneKey zone) {
        // Argentum shows such cards inside a question, which these checks know nothing of.
        boolean shownElsewhere = zone != null && (zone.getZoneType() == Zone.SIDEBOARD
                || zone.getZoneType() == Zone.LIBRARY && game.state.getPendingDecision() != null);
        if (zone != null && !shownElsewhere && !Json.flag(object, "face_down")) {
            List<String> playing = Kotlin.keys(game.state.getActivePlayers());
            Json.put(object, "visible_to", playing.stream().filter(player -> sees(player, key, zone)).toList());
        }
    }

    private boolean sees(String player, String key, ZoneKey zone) {
        if (Kotlin.<Boolean>call(visibility, "isZoneVisibleTo", game.state, zone, player, false)
                || Kotlin.<Boolean>call(visibility, "isCardRevealedTo", game.state, key, player)) {
            return true;
        }
        String owner = Kotlin.get(zone, "ownerId");
        List<?> cards = game.state.getZone(zone);
        return zone.getZoneType() == Zone.LIBRARY && cards.getFirst().toString().equals(key)
                && (Kotlin.<Boolean>call(visibility, "revealsTopOfLibraryPublicly", game.state, owner)
                || player.equals(owner) && Kotlin.<Boolean>call(visibility, "hasLookAtTopOfLibrary", game.state, owner));
    }
}
