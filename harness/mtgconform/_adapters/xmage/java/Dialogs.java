package mtgconform.xmage;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mage.abilities.Ability;
import mage.abilities.costs.mana.ManaCost;
import mage.abilities.costs.mana.ManaCostsImpl;
import mage.cards.Card;
import mage.choices.Choice;
import mage.choices.ChoiceHintType;
import mage.constants.ColoredManaSymbol;
import mage.constants.ManaType;
import mage.game.Game;
import mage.game.stack.Spell;
import mage.players.Player;
import mtgconform.kit.Json;

/** XMage's dialogs for a mulligan, a number, a word or a pile. */
final class Dialogs {
    private static final String NO_ALTERNATIVE = "Cast with no alternative cost";

    private final Table table;

    Dialogs(Table table) {
        this.table = table;
    }

    /** The source of a dialog for which XMage names none: what is entering, or else what is resolving. */
    String resolving() {
        Game game = table.game;
        table.ids.notice(game);
        if (game.getPermanentsEntering().size() == 1) {
            return table.ids.of(game.getPermanentsEntering().keySet().iterator().next());
        }
        return game.getStack().isEmpty() ? null : table.ids.of(game.getStack().getFirstOrNull().getSourceId());
    }

    boolean justAccepted(Player player) {
        JsonObject input = table.session.latest();
        return input != null && input.has("choice") && Json.flag(input.getAsJsonObject("choice"), "yes")
                && table.player(Json.text(input, "by")) == player;
    }

    /** Some effects ask for no yes or no before their payment, which a player declines by cancelling it. */
    boolean agreesToPay(RemotePlayer player, Ability ability, ManaCost unpaid) {
        JsonObject input = table.session.latest();
        boolean unasked = input != null && input.has("action")
                && "pass".equals(Json.text(input.getAsJsonObject("action"), "kind"));
        if (!unasked || !player.getManaAvailable(table.game).enough(unpaid.getMana())) {
            return true;
        }
        JsonObject answer =
                table.ask(new Question("accept", player, table.ids.sourceOf(ability), "Pay " + unpaid.getText()));
        return answer != null && Json.flag(answer, "yes");
    }

    boolean mulligan(RemotePlayer player) {
        table.mulligans = true;
        table.game.getOptions().skipInitShuffling = false; // a card may restart the game
        JsonObject answer = table.ask(new Question("mulligan", player, null, "Mulligan?"));
        return answer != null && Json.flag(answer, "yes");
    }

    int announceX(RemotePlayer player, int min, int max, String message, Ability source) {
        Intent intent = table.actions.of(player, source);
        if (intent == null || intent.x == null) {
            return number(player, min, max, message, source);
        }
        int x = intent.x;
        intent.x = null;
        if (x < min || x > max) {
            throw table.session.refuseAction("XMage wants an X from " + min + " to " + max);
        }
        return x;
    }

    int number(RemotePlayer player, int min, int max, String message, Ability source) {
        if (min >= max) {
            return min;
        }
        return number(new Question("number", player, table.ids.sourceOf(source), message)
                .between(min, max == Integer.MAX_VALUE ? null : max), min, max);
    }

    int number(Question question, int min, int max) {
        for (JsonObject answer = table.ask(question); answer != null; answer = table.ask(question)) {
            BigInteger number = answer.get("number").getAsBigInteger();
            if (number.bitLength() < Integer.SIZE && number.intValue() >= min && number.intValue() <= max) {
                return number.intValue();
            }
            table.session.decline("XMage wants a number from " + min + " to " + max);
        }
        return min;
    }

    /** Amounts for the options, in their order, that add up to the total. */
    List<Integer> assign(Question question, List<String> options, int total) {
        question.options(options).between(total, total);
        for (JsonObject answer = table.ask(question); answer != null; answer = table.ask(question)) {
            Map<String, Integer> amounts = Json.amounts(answer, "amounts");
            if (options.containsAll(amounts.keySet()) && amounts.values().stream().allMatch(amount -> amount >= 0)
                    && amounts.values().stream().mapToLong(Integer::longValue).sum() == total) {
                return options.stream().map(id -> amounts.getOrDefault(id, 0)).collect(Collectors.toList());
            }
            table.session.decline("XMage wants " + total + " divided among the options");
        }
        return Collections.emptyList();
    }

    /** One of so many ways, counted from 1; the last if the player has left. */
    int mode(RemotePlayer player, String message, String source, int count) {
        Question question = new Question("mode", player, source, message)
                .options(IntStream.rangeClosed(1, count).mapToObj(String::valueOf).collect(Collectors.toList()));
        for (JsonObject answer = table.ask(question); answer != null; answer = table.ask(question)) {
            List<Integer> modes = Json.list(answer, "modes", JsonElement::getAsInt);
            if (modes.size() == 1 && modes.get(0) >= 1 && modes.get(0) <= count) {
                return modes.get(0);
            }
            table.session.decline("XMage wants one of the " + count);
        }
        return count;
    }

    /** Chooses from a list of words. Returns whether something was chosen. */
    boolean word(RemotePlayer player, Choice choice) {
        if (!choice.isKeyChoice() && String.valueOf(choice.getMessage()).matches("Choose what .* becomes to")) {
            List<String> forms = new ArrayList<>(choice.getChoices()); // in the order of the card's text
            choice.setChoice(forms.get(mode(player, choice.getMessage(), resolving(), forms.size()) - 1));
            return true;
        }
        if (String.valueOf(choice.getMessage()).startsWith("Choose the order of copies")) {
            throw table.session.unsupported("the XMage adapter has no translation for the dialogs for ordering copies");
        }
        if (String.valueOf(choice.getMessage()).startsWith("Choose next connive") && choice.getChoices().size() > 1) {
            throw table.session.unsupported("the XMage adapter has no translation for the dialog for conniving in order");
        }
        Map<String, String> keys = new TreeMap<>();
        if (choice.isKeyChoice()) {
            choice.getKeyChoices().forEach((key, text) -> keys.put(Words.plain(text), key));
        } else {
            choice.getChoices().forEach(text -> keys.put(Words.plain(text), text));
        }
        if (keys.keySet().stream().allMatch(text -> text.matches("\\{[WUBRG]}"))) { // mana of one color
            for (String symbol : new ArrayList<>(keys.keySet())) {
                keys.put(ColoredManaSymbol.lookup(symbol.charAt(1)).getColorName(), keys.remove(symbol));
            }
        }
        String word = String.valueOf(choice.getMessage()).endsWith("an alternative cost")
                ? cost(player, keys.keySet()) : settledWord(keys.keySet());
        if (word == null) {
            word = askWord(player, choice, keys.keySet());
        }
        if (word != null && choice.isKeyChoice()) {
            choice.setChoiceByKey(keys.get(word));
        } else if (word != null) {
            choice.setChoice(keys.get(word));
        }
        return word != null;
    }

    /** Which of XMage's ways to pay for a spell the action in progress means. */
    private String cost(RemotePlayer player, Set<String> costs) {
        Intent intent = table.actions.of(player);
        String ordinary = costs.stream().filter(cost -> cost.startsWith(NO_ALTERNATIVE)).findFirst().orElse(null);
        if (intent == null) {
            return ordinary;
        }
        String keyword = intent.wantsAlternative ? intent.using : "alternative";
        String start = "alternative".equals(keyword) ? "cast with(out| alternative)" : "cast with " + keyword;
        String wanted = costs.stream().filter(cost -> Words.lower(cost).matches(start + ".*")).findFirst().orElse(null);
        if (intent.wantsAlternative) {
            if (wanted == null) {
                throw table.session.refuseAction("XMage does not offer that cost");
            }
            intent.wantsAlternative = false;
            return wanted;
        }
        if (ordinary == null) { // the permission to cast it comes with its cost
            return costs.iterator().next();
        }
        Spell spell = table.game.getStack().getSpell(table.game.getStack().getFirstOrNull().getId());
        if (wanted == null || !intent.paysFreely
                || player.canAfford(spell.getSpellAbility(), new ManaCostsImpl<>(), table.game)) {
            return ordinary;
        }
        JsonObject answer = table.ask(new Question("accept", player, intent.object, wanted));
        return answer != null && Json.flag(answer, "yes") ? wanted : ordinary;
    }

    /** The word that the action in progress has already given, or null. */
    private String settledWord(Set<String> words) {
        Predicate<String> fits;
        if (table.payments.making() != null && !Caller.isWithin("addTriggeredAbility")) { // which has its own choice
            fits = table.payments.making().name()::equalsIgnoreCase;
        } else if (table.payments.helper() != null) {
            fits = word -> Words.COLORS.contains(Words.lower(word));
        } else {
            // The protocol has no question for which of several effects lets a card be played.
            fits = word -> Caller.isWithin("chooseApprovingObject");
        }
        return words.stream().filter(fits).findFirst().orElse(null);
    }

    private String askWord(RemotePlayer player, Choice choice, Set<String> words) {
        List<String> lowered = words.stream().map(Words::lower).collect(Collectors.toList());
        boolean cardName = choice.getHintType() == ChoiceHintType.CARD;
        String kind = Words.COLORS.containsAll(lowered) ? "color" : "name";
        Question question = new Question(kind, player, resolving(), String.valueOf(choice.getMessage()))
                .options(cardName ? Collections.emptySet() : "color".equals(kind) ? lowered : words);
        for (JsonObject answer = table.ask(question); answer != null; answer = table.ask(question)) {
            String said = Json.text(answer, kind);
            for (String word : words) {
                if (CardIndex.key(word).equals(CardIndex.key(said))) {
                    table.cards.makeNameable(word); // XMage may look the name up in its database
                    return word;
                }
            }
            if (cardName && table.cards.makeNameable(said)) {
                throw table.session.replay();
            }
            table.session.decline("XMage does not offer " + said);
        }
        return null;
    }

    /** Which type of mana a source that has a choice is to make. */
    ManaType manaType(RemotePlayer player, ManaSource source) {
        List<String> colors = source.makes.keySet().stream().map(type -> Words.lower(type.name()))
                .filter(Words.COLORS::contains).collect(Collectors.toList());
        Question question = new Question("color", player, table.ids.sourceOf(source.abilities.get(0)), "Choose a color")
                .options(colors);
        for (JsonObject answer = table.ask(question); answer != null; answer = table.ask(question)) {
            if (colors.contains(Json.text(answer, "color"))) {
                return ManaType.valueOf(Json.text(answer, "color").toUpperCase(Locale.ROOT));
            }
            table.session.decline("that source can't make that color in XMage");
        }
        return null;
    }

    /** Mana in any combination, which is asked for one at a time. Returns how much there is of each symbol. */
    List<Integer> combination(RemotePlayer player, List<String> symbols, int total) {
        List<String> colors = symbols.stream()
                .map(symbol -> Words.lower(ColoredManaSymbol.lookup(symbol.charAt(0)).getColorName()))
                .collect(Collectors.toList());
        List<String> chosen = new ArrayList<>();
        while (chosen.size() < total) {
            JsonObject answer = table.ask(new Question("color", player, null, "Add mana").options(colors));
            String color = answer == null ? colors.get(0) : Json.text(answer, "color");
            if (colors.contains(color)) {
                chosen.add(color);
            } else {
                table.session.decline("that source can't make that color in XMage");
            }
        }
        return colors.stream().map(color -> Collections.frequency(chosen, color)).collect(Collectors.toList());
    }

    /** Returns whether the first pile is chosen. */
    boolean pile(RemotePlayer player, String message, List<? extends Card> first, List<? extends Card> second) {
        Question question = new Question("pile", player, resolving(), message);
        List<String> piles = Arrays.asList("pile-1", "pile-2");
        for (int i = 0; i < piles.size(); i++) {
            List<UUID> members = (i == 0 ? first : second).stream().map(Card::getId).collect(Collectors.toList());
            question.option(Json.object("id", piles.get(i), "members", table.ids.index(members).keySet()));
        }
        for (JsonObject answer = table.ask(question); answer != null; answer = table.ask(question)) {
            List<String> picked = Json.texts(answer, "ids");
            if (picked.size() == 1 && piles.containsAll(picked)) {
                return piles.indexOf(picked.get(0)) == 0;
            }
            table.session.decline("XMage wants one of the piles");
        }
        return false;
    }
}
