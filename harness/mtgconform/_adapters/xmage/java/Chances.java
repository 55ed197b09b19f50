package mtgconform.xmage;

import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import mage.abilities.Ability;
import mage.cards.Cards;
import mage.cards.CardsImpl;
import mtgconform.kit.Json;

/** Coins, dice and random discards, where the position has them asked in place of leaving them to chance. */
final class Chances {
    private final Table table;
    final Set<String> scripted = new HashSet<>();
    /** Whether the next flip can be won. */
    private boolean called;

    Chances(Table table) {
        this.table = table;
    }

    /** The call can't matter, so it is not asked. */
    boolean callHeads() {
        called = true;
        return true;
    }

    boolean isHeads(RemotePlayer player) {
        List<String> sides = called ? Arrays.asList("win", "lose") : Arrays.asList("heads", "tails");
        called = false;
        Question question = new Question("coin", player, table.dialogs.resolving(), "Flip a coin").options(sides);
        for (JsonObject answer = table.ask(question); answer != null; answer = table.ask(question)) {
            if (sides.contains(Json.text(answer, "name"))) {
                return sides.indexOf(Json.text(answer, "name")) == 0;
            }
            table.session.decline("the coin has no such side");
        }
        return false;
    }

    int roll(RemotePlayer player, int sides) {
        Question question = new Question("die", player, table.dialogs.resolving(), "Roll a die").between(1, sides);
        return table.dialogs.number(question, 1, sides);
    }

    Cards toDiscard(RemotePlayer player, int amount, Ability source) {
        Map<String, UUID> hand = table.ids.index(player.getHand());
        int count = Math.min(amount, hand.size());
        if (count == 0 || count == hand.size()) {
            return count == 0 ? new CardsImpl() : player.getHand().copy();
        }
        Question question = new Question("random", player, table.ids.sourceOf(source), "Discard at random")
                .options(hand.keySet()).between(count, count);
        for (JsonObject answer = table.ask(question); answer != null; answer = table.ask(question)) {
            Set<String> picked = new HashSet<>(Json.texts(answer, "ids"));
            if (picked.size() == count && hand.keySet().containsAll(picked)) {
                hand.keySet().retainAll(picked);
                return new CardsImpl(hand.values());
            }
            table.session.decline("XMage wants " + count + " cards of the hand");
        }
        return new CardsImpl();
    }
}
