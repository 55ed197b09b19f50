package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.legalactions.LegalAction;
import com.wingedsheep.sdk.core.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mtgconform.kit.Json;

/** Declarations, which are actions in Argentum, and the assignment of combat damage. */
final class Combat {
    private final Table table;
    private final Game game;

    Combat(Table table) {
        this.table = table;
        game = table.game;
    }

    /** Asks for a declaration if Argentum offers one, as it does until it is made. */
    boolean declare(Decisions decisions) {
        if (game.state.getStep() != Step.DECLARE_ATTACKERS && game.state.getStep() != Step.DECLARE_BLOCKERS) {
            return false;
        }
        for (String player : Kotlin.keys(game.state.getApnapOrder())) {
            for (LegalAction offer : game.offers(player)) {
                if (offer.getActionType().startsWith("Declare")) {
                    declare(player, offer, decisions);
                    return true;
                }
            }
        }
        return false;
    }

    private void declare(String player, LegalAction offer, Decisions decisions) {
        boolean attacks = "DeclareAttackers".equals(offer.getActionType());
        String kind = attacks ? "attackers" : "blockers";
        List<String> able = Kotlin.keys(attacks ? offer.getValidAttackers() : offer.getValidBlockers());
        JsonObject choice = table.ask(player, kind, "options", table.options(able));
        Map<String, Object> declared = new LinkedHashMap<>();
        Map<String, List<String>> opposed = new LinkedHashMap<>();
        for (List<String> pair : Json.rows(choice, "pairs")) {
            opposed.computeIfAbsent(game.key(pair.get(0)), key -> new ArrayList<>()).add(game.key(pair.get(1)));
        }
        opposed.forEach((creature, others) -> {
            if (!able.contains(creature)) {
                throw table.refuse("Argentum does not offer that creature");
            }
            if (attacks && others.size() > 1) {
                throw game.session.unsupported("Argentum can't be told that one creature attacks two defenders");
            }
            declared.put(creature, attacks ? others.getFirst() : others);
        });
        table.answer(Game.action(offer.getActionType(), player, kind, declared));
        decisions.agreeToPay(choice);
        // Argentum takes too little mana for declining to pay, and drops the declaration without an error.
        if (game.state.getPendingDecision() == null
                && game.offers(player).stream().anyMatch(again -> again.getActionType().equals(offer.getActionType()))) {
            throw table.refuse("Argentum does not take that declaration without more payment");
        }
    }

    /** Argentum asks about all of a step's damage at once. The protocol asks for each source that has a choice. */
    JsonObject assign(JsonObject decision) {
        String player = Json.text(decision, "playerId");
        Map<String, List<JsonObject>> bySource = new LinkedHashMap<>();
        Json.objects(decision, "edges").stream().filter(edge -> player.equals(Json.text(edge, "editableBy")))
                .forEach(edge -> bySource.computeIfAbsent(Json.text(edge, "sourceId"), key -> new ArrayList<>()).add(edge));
        List<JsonObject> assigned = new ArrayList<>();
        bySource.forEach((source, edges) -> {
            if (edges.size() == 1) {
                assigned.add(Json.object("edgeId", edges.getFirst().get("id"), "amount", edges.getFirst().get("amount")));
                return;
            }
            List<String> recipients = edges.stream().map(edge -> Json.text(edge, "targetId")).toList();
            int total = edges.stream().mapToInt(edge -> Json.number(edge, "maximum")).max().orElseThrow();
            Map<String, Integer> amounts = Json.amounts(table.ask(player, "assign", "source", game.id(source),
                    "options", table.options(recipients), "max", total), "amounts");
            amounts.values().removeIf(amount -> amount == 0);
            if (!game.ids(recipients).containsAll(amounts.keySet())) {
                throw table.refuse("Argentum does not offer that recipient");
            }
            edges.forEach(edge -> assigned.add(Json.object("edgeId", edge.get("id"),
                    "amount", amounts.getOrDefault(game.id(Json.text(edge, "targetId")), 0))));
        });
        return Json.object("type", "CombatResolutionResponse", "edges", assigned);
    }
}
