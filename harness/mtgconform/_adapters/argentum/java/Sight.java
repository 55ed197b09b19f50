package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.core.PendingDecision;
import com.wingedsheep.engine.state.ZoneKey;
import com.wingedsheep.engine.state.components.identity.CardComponent;
import com.wingedsheep.engine.view.ClientGameState;
import com.wingedsheep.engine.view.ClientStateTransformer;
import com.wingedsheep.engine.view.Visibility;
import com.wingedsheep.sdk.core.Zone;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mtgconform.kit.Json;

/** Who may look at a card, by the checks that Argentum makes before it shows one to a client. */
final class Sight {
    private final Game game;
    private final Visibility visibility;
    private final JsonObject decision;
    private final Map<String, ClientGameState> views = new HashMap<>();

    Sight(Game game) {
        this.game = game;
        visibility = new Visibility(game.registry, false);
        PendingDecision open = game.state.getPendingDecision();
        decision = open == null ? null : Kotlin.write(PendingDecision.class, open);
    }

    void put(JsonObject object, String key, ZoneKey zone) {
        // These checks know nothing of a sideboard, and a resolving spell is in no zone of Argentum's.
        if (zone == null ? !Kotlin.keys(game.state.getStack()).contains(key) : zone.getZoneType() == Zone.SIDEBOARD) {
            return;
        }
        boolean masked = zone == null || Json.flag(object, "face_down");
        Json.put(object, "visible_to", (game.state.getGameOver() ? game.players : Kotlin.keys(game.state.getActivePlayers())).stream()
                .filter(player -> masked ? isShown(player, key) : sees(player, key, zone) || isInQuestion(player, key)).toList());
    }

    /** An open question carries the cards that it is about, and goes to whoever answers it. */
    private boolean isInQuestion(String player, String key) {
        return decision != null && player.equals(game.decider(Json.text(decision, "playerId")))
                && Stream.of("cardInfo", "cards").anyMatch(field -> decision.get(field) instanceof JsonObject cards && cards.has(key));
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
