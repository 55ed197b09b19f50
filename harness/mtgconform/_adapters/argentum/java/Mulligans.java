package mtgconform.argentum;

import com.wingedsheep.engine.state.components.player.MulliganStateComponent;
import com.wingedsheep.engine.state.components.player.PlayerLostComponent;
import com.wingedsheep.sdk.core.Step;
import java.util.List;
import mtgconform.kit.Json;

/** Argentum takes mulligans as actions, from the players in any order. They are asked in turn order, round by round. */
final class Mulligans {
    private final Table table;
    private final Game game;

    Mulligans(Table table) {
        this.table = table;
        game = table.game;
    }

    boolean isPregame() {
        return game.state.getTurnNumber() == 1 && game.state.getStep() == Step.UNTAP;
    }

    /** False if nobody has anything to decide. */
    boolean ask() {
        if (!isPregame()) {
            return false;
        }
        List<String> players = Kotlin.keys(game.state.getTurnOrder()).stream()
                .filter(player -> !game.has(player, PlayerLostComponent.class)).toList();
        for (String player : players) {
            int owed = of(player).getCardsToBottom();
            if (of(player).getHasKept() && owed > 0) {
                List<String> hand = Kotlin.keys(Kotlin.call(game.state, "getHand", player));
                table.answer(Game.action("BottomCards", player, "cardIds", table.pick(player, null, "", hand, owed, owed)));
                return true;
            }
        }
        String next = players.stream().filter(player -> !of(player).getHasKept())
                .min((one, other) -> of(one).getMulligansTaken() - of(other).getMulligansTaken()).orElse(null);
        if (next != null) {
            boolean takes = Json.flag(table.ask(next, "mulligan"), "yes");
            table.answer(Game.action(takes ? "TakeMulligan" : "KeepHand", next));
        }
        return next != null;
    }

    private MulliganStateComponent of(String player) {
        return game.part(player, MulliganStateComponent.class);
    }
}
