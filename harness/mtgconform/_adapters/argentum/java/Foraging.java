package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.core.PendingDecision;
import com.wingedsheep.engine.core.SelectCardsDecision;
import com.wingedsheep.engine.state.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import mtgconform.kit.Json;

/** Argentum asks for the way to forage and then for the cards. The protocol has one pick of what either way offers. */
final class Foraging {
    static final List<String> WAYS = List.of("Exile three cards from your graveyard", "Sacrifice a Food");

    private final Table table;
    private final Game game;
    private final JsonObject decision;
    private final String player;

    Foraging(Table table, JsonObject decision) {
        this.table = table;
        this.decision = decision;
        game = table.game;
        player = Json.text(decision, "playerId");
    }

    void ask() {
        List<List<String>> offers = IntStream.range(0, WAYS.size()).mapToObj(this::offered).toList();
        String source = Json.text(decision.getAsJsonObject("context"), "sourceId");
        List<String> picked = table.pick(player, source, "Forage", offers.stream().flatMap(List::stream).toList(), 1, 3);
        int way = IntStream.range(0, WAYS.size()).filter(i -> !picked.isEmpty() && offers.get(i).containsAll(picked))
                .findFirst().orElseThrow(() -> table.refuse("Argentum offers no such way to forage"));
        boolean asksWhich = after(way).getPendingDecision() instanceof SelectCardsDecision;
        table.answer(choosing(way));
        if (asksWhich) {
            table.answer(Decisions.response(Kotlin.write(PendingDecision.class, game.state.getPendingDecision()),
                    Json.object("type", "CardsSelectedResponse", "selectedCards", picked)));
        } else if (!picked.containsAll(offers.get(way))) {
            throw table.refuse("Argentum takes all of those");
        }
    }

    /** What Argentum goes on to offer or, where that leaves no choice, takes without asking. */
    private List<String> offered(int way) {
        GameState after = after(way);
        if (after.getPendingDecision() instanceof SelectCardsDecision which) {
            return Kotlin.keys(which.getOptions());
        }
        List<String> taken = new ArrayList<>(zone(game.state, way));
        taken.removeAll(zone(after, way));
        return taken;
    }

    private List<String> zone(GameState state, int way) {
        return Kotlin.keys(way == 0 ? Kotlin.<List<?>>call(state, "getGraveyard", player) : state.getBattlefield());
    }

    private GameState after(int way) {
        return game.attempt(choosing(way)).getState();
    }

    private JsonObject choosing(int way) {
        return Decisions.response(decision, Json.object("type", "OptionChosenResponse", "optionIndex", way));
    }
}
