package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.core.CoinFlipEvent;
import com.wingedsheep.engine.core.ExecutionResult;
import com.wingedsheep.engine.core.YesNoDecision;
import com.wingedsheep.engine.state.GameState;
import com.wingedsheep.sdk.model.CardDefinition;
import com.wingedsheep.sdk.model.GameRng;
import java.util.ArrayList;
import java.util.List;
import mtgconform.kit.Json;

/** Scripted flips. Argentum's chance is a seed in its state, so a seed is found under which the coins fall as told. */
final class Coins {
    private static final int MOST_FLIPS = 6;
    /** One seed in 2^n gives n results. This many times 2^n all miss once in 10^13 searches. */
    private static final int ROUNDS = 30;

    private final Table table;
    private final Game game;
    private final JsonObject action;
    private final List<Boolean> told = new ArrayList<>();

    Coins(Table table, JsonObject action) {
        this.table = table;
        this.action = action;
        game = table.game;
    }

    /** Asks about each flip that the action will make, and leaves the state with a seed that gives those results. */
    void script() {
        for (List<CoinFlipEvent> flips = flips(game.state); flips.size() > told.size(); flips = flips(game.state)) {
            CoinFlipEvent flip = flips.get(told.size());
            told.add(!flip.getWon());
            GameState otherwise = seeded();
            // If no seed gives the other side, an effect has fixed the result (705.3).
            if (otherwise != null && isWon(flip) != flip.getWon()) {
                game.state = otherwise;
            } else {
                told.set(told.size() - 1, flip.getWon());
            }
        }
    }

    /** Argentum has one word for heads and for winning, so the card's text says which this flip is about. */
    private boolean isWon(CoinFlipEvent flip) {
        String source = Kotlin.get(flip, "sourceId");
        CardDefinition card = game.definition(source);
        boolean called = card == null || !card.getOracleText().matches("(?s).*\\b(heads|tails)\\b.*");
        List<String> sides = called ? List.of("win", "lose") : List.of("heads", "tails");
        String side = Json.text(table.ask(Kotlin.get(flip, "playerId"), "coin", "source", game.id(source),
                "prompt", "Flip a coin", "options", Table.options(sides, each -> each)), "name");
        if (!sides.contains(side)) {
            throw table.refuse("the coin has no such side");
        }
        return side.equals(sides.getFirst());
    }

    private GameState seeded() {
        if (told.size() > MOST_FLIPS) {
            throw game.session.unsupported("the adapter can't script more than " + MOST_FLIPS + " flips at once");
        }
        for (long seed = 0; seed < ROUNDS << told.size(); seed++) {
            GameState state = Kotlin.copy(game.state, "rng", new GameRng(seed));
            if (flips(state).stream().map(CoinFlipEvent::getWon).limit(told.size()).toList().equals(told)) {
                return state;
            }
        }
        return null;
    }

    private List<CoinFlipEvent> flips(GameState state) {
        ExecutionResult result = game.attempt(state, action);
        List<CoinFlipEvent> flips = result.getEvents().stream()
                .filter(CoinFlipEvent.class::isInstance).map(CoinFlipEvent.class::cast).toList();
        if (flips.stream().anyMatch(CoinFlipEvent::getIgnored)
                || result.getPendingDecision() instanceof YesNoDecision choice && "Keep heads".equals(choice.getYesText())) {
            throw game.session.unsupported("the adapter can't script flips of which some are ignored");
        }
        return result.getError() == null ? flips : List.of();
    }
}
