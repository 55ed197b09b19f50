package mtgconform.xmage;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import mage.MageObject;
import mage.abilities.Ability;
import mage.abilities.TriggeredAbility;
import mtgconform.kit.Json;

/** Orderings, which the protocol asks for whole and XMage one item at a time, and replacement effects. */
final class Orders {
    private final Table table;
    private final Deque<String> cards = new ArrayDeque<>();
    private final Deque<UUID> triggers = new ArrayDeque<>();

    Orders(Table table) {
        this.table = table;
    }

    static <T> boolean isPermutation(Collection<T> items, Set<T> all) {
        return items.size() == all.size() && all.equals(new HashSet<>(items));
    }

    /** The next card to put into a graveyard, or on the top or the bottom of a library; null if the player has left. */
    String nextCard(Picks.Dialog dialog) {
        Set<String> options = dialog.options().keySet();
        if (cards.isEmpty()) {
            boolean scried = Caller.isWithin("scry") && isPermutation(table.picks.latest, options);
            String zone = dialog.subject().contains("graveyard") ? "graveyard" : "library";
            List<String> topFirst = scried ? table.picks.latest
                    : order(dialog.question("order").purpose(zone).options(options), options);
            cards.addAll(dialog.subject().matches(".*will be (on |the )?top.*") ? Lists.reverse(topFirst) : topFirst);
        }
        String next = cards.poll();
        if (cards.size() == 1) {
            cards.clear(); // XMage does not ask about the last
        }
        return next;
    }

    TriggeredAbility nextTrigger(RemotePlayer player, List<TriggeredAbility> waiting) {
        Map<UUID, TriggeredAbility> byId = Maps.uniqueIndex(waiting, Ability::getId);
        if (!isPermutation(triggers, byId.keySet())) {
            triggers.clear();
            table.ids.notice(table.game);
            Question question = new Question("order", player, null, "Order the triggered abilities")
                    .purpose("triggers");
            Map<String, TriggeredAbility> options = describe(question, waiting, ability -> {
                MageObject source = table.game.getObject(ability.getSourceId());
                String text = ability.getRule(source == null ? "" : source.getName());
                return option(ability.getSourceId(), player.getId(), text);
            });
            order(question, options.keySet()).forEach(id -> triggers.add(options.get(id).getId()));
        }
        return byId.get(triggers.poll());
    }

    /** The index of the replacement or prevention effect to apply first. */
    int firstEffect(RemotePlayer player, Map<String, String> texts, Map<String, MageObject> sources) {
        // Before the game there are only the offers that each Serum Powder makes in turn.
        if (texts.size() <= 1 || table.game.getTurnStepType() == null) {
            return 0;
        }
        // XMage makes a replacement effect of each cost to attack or block, and all of them must be paid.
        if (Caller.isWithin("declareAttacker") || Caller.isWithin("declareBlocker")) {
            return 0;
        }
        table.ids.notice(table.game);
        List<String> keys = new ArrayList<>(texts.keySet());
        Question question = new Question("first", player, null, "Choose the effect to apply first");
        Map<String, String> options = describe(question, keys, key -> {
            UUID source = sources.get(key) == null ? null : sources.get(key).getId();
            return option(source, table.game.getControllerId(source), texts.get(key));
        });
        for (JsonObject answer = table.ask(question); answer != null; answer = table.ask(question)) {
            List<String> picked = Json.texts(answer, "ids");
            if (picked.size() == 1 && options.containsKey(picked.get(0))) {
                return keys.indexOf(options.get(picked.get(0)));
            }
            table.session.decline("XMage wants one of the effects");
        }
        return 0;
    }

    private JsonObject option(UUID source, UUID controller, String text) {
        return Json.object("source", table.ids.of(source), "controller", table.ids.of(controller),
                "text", Words.plain(text));
    }

    /** Adds an option for each item, numbered in an order that does not depend on XMage's. */
    private <T> Map<String, T> describe(Question question, List<T> items, Function<T, JsonObject> describe) {
        List<T> sorted = new ArrayList<>(items);
        sorted.sort(Comparator.comparing((T item) -> Json.text(describe.apply(item), "source"), table.ids.oldestFirst())
                .thenComparing(item -> describe.apply(item).toString()));
        Map<String, T> options = new LinkedHashMap<>();
        for (T item : sorted) {
            String id = "option-" + (options.size() + 1);
            options.put(id, item);
            question.option(Json.put(describe.apply(item), "id", id));
        }
        return options;
    }

    /** Empty if the player has left. */
    private List<String> order(Question question, Set<String> options) {
        question.between(options.size(), options.size());
        for (JsonObject answer = table.ask(question); answer != null; answer = table.ask(question)) {
            if (isPermutation(Json.texts(answer, "ids"), options)) {
                return Json.texts(answer, "ids");
            }
            table.session.decline("XMage wants each of the options once");
        }
        return Collections.emptyList();
    }
}
