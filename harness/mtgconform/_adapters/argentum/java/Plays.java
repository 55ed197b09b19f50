package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.core.CastFromCollectionTargetsContinuation;
import com.wingedsheep.engine.core.CastModalModeSelectionContinuation;
import com.wingedsheep.engine.core.ExecutionResult;
import com.wingedsheep.engine.core.SpellCastEvent;
import com.wingedsheep.engine.state.GameState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mtgconform.kit.Announcement;
import mtgconform.kit.Json;

/**
 * Casting during a resolution. Argentum asks for a yes or a card, like any other, and then for targets. A state can't
 * be changed, so trying each answer shows which of them cast something.
 */
final class Plays {
    private final Table table;
    private final Game game;
    private final Decisions decisions;
    private final JsonObject decision;
    /** The response that casts each card; null if the casting has begun. */
    private final Map<String, JsonObject> responses = new LinkedHashMap<>();
    private JsonObject declining;

    Plays(Table table, Decisions decisions, JsonObject decision) {
        this.table = table;
        this.decisions = decisions;
        this.decision = decision;
        game = table.game;
    }

    /** False if the decision is about something else. */
    boolean ask() {
        findCasts();
        if (responses.isEmpty()) {
            return false;
        }
        JsonObject input = table.ask(Json.text(decision, "playerId"), "play", "prompt", decision.get("prompt"),
                "source", game.id(Json.text(decision.getAsJsonObject("context"), "sourceId")),
                "options", table.options(List.copyOf(responses.keySet())), "min", declining == null ? 1 : 0);
        if (!input.has("card")) {
            if (declining == null) {
                throw table.refuse("Argentum does not offer to decline");
            }
            table.answer(declining);
            return true;
        }
        Announcement wanted = new Announcement(input);
        String card = game.key(wanted.object);
        if (!responses.containsKey(card) || !"cast".equals(wanted.kind)) {
            throw table.refuse("Argentum does not offer that card");
        }
        if (wanted.using != null || wanted.face != null || wanted.x != null && wanted.x != 0) {
            throw game.session.unsupported("Argentum can't be told an X, a face or a cost for a spell cast during a resolution");
        }
        if (responses.get(card) != null) {
            table.answer(responses.get(card));
        }
        decisions.finish(wanted);
        return true;
    }

    private void findCasts() {
        String type = Json.text(decision, "type");
        if (beingCast(game.state) != null) {
            responses.put(beingCast(game.state), null);
        } else if ("YesNoDecision".equals(type)) {
            attempt(Json.object("type", "YesNoResponse", "choice", true));
            declining = Decisions.response(decision, Json.object("type", "YesNoResponse", "choice", false));
        } else if ("SelectCardsDecision".equals(type) && Json.number(decision, "maxSelections") == 1
                && Json.number(decision, "minSelections") == 0 && Words.lower(Json.text(decision, "prompt")).contains("cast")) {
            Json.texts(decision, "options").forEach(card -> attempt(Json.object("type", "CardsSelectedResponse", "selectedCards", List.of(card))));
            declining = Decisions.response(decision, Json.object("type", "CardsSelectedResponse", "selectedCards", List.of()));
        }
    }

    private void attempt(JsonObject response) {
        JsonObject action = Decisions.response(decision, response);
        ExecutionResult result = game.attempt(action);
        String card = result.getEvents().stream().filter(SpellCastEvent.class::isInstance)
                .map(event -> Kotlin.<String>get(event, "spellEntityId")).findFirst().orElse(beingCast(result.getState()));
        // A yes that first makes a copy of a card, as Isochron Scepter's does, has no object to offer yet.
        if (card != null && game.entity(card) != null) {
            responses.put(card, action);
        }
    }

    private static String beingCast(GameState state) {
        Object frame = state.peekContinuation();
        return frame instanceof CastFromCollectionTargetsContinuation || frame instanceof CastModalModeSelectionContinuation
                ? Kotlin.get(frame, "cardId") : null;
    }
}
