package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.state.ZoneKey;
import com.wingedsheep.engine.state.components.identity.CardComponent;
import com.wingedsheep.engine.view.ClientGameState;
import com.wingedsheep.engine.view.ClientStateTransformer;
import com.wingedsheep.engine.view.Visibility;
import com.wingedsheep.sdk.core.Zone;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mtgconform.kit.Json;

/** Who may look at a card, by the checks that Argentum makes before it shows one to a client. */
final class Sight {
    private final Game game;
    private final Visibility visibility;
    private final Map<String, ClientGameState> views = new HashMap<>();

    Sight(Game game) {
        this.game = game;
        visibility = new Visibility(game.registry, false);
    }

    void put(JsonObject object, String key, ZoneKey zone) {
        // Argentum shows such cards inside a question, which these checks know nothing of.
        boolean shownElsewhere = zone != null && (zone.getZoneType() == Zone.SIDEBOARD
                || zone.getZoneType() == Zone.LIBRARY && game.state.getPendingDecision() != null);
        // A resolving spell is in no zone of Argentum's.
        if (shownElsewhere || zone == null && !Kotlin.keys(game.state.getStack()).contains(key)) {
            return;
        }
        boolean masked = zone == null || Json.flag(object, "face_down");
        Json.put(object, "visible_to", Kotlin.keys(game.state.getActivePlayers()).stream()
                .filter(player -> masked ? isShown(player, key) : sees(player, key, zone)).toList());
    }

    /** Argentum hides a spell or a face-down card only as it draws up a player's view. */
    private boolean isShown(String player, String key) {
        ClientGameState view = views.computeIfAbsent(player,
                it -> Kotlin.call(new ClientStateTransformer(game.registry, false), "transform", game.state, it, false));
        String name = game.part(key, CardComponent.class).getName();
        return view.getCards().values().stream().filter(card -> key.equals(Kotlin.get(card, "id")))
                .anyMatch(card -> !card.isFaceDown() || name.equals(card.getName()) || name.equals(card.getRevealedName()));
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
