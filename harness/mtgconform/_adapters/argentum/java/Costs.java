package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.legalactions.AdditionalCostData;
import com.wingedsheep.engine.legalactions.LegalAction;
import com.wingedsheep.sdk.model.CardDefinition;
import com.wingedsheep.sdk.scripting.KeywordAbility;
import com.wingedsheep.sdk.scripting.effects.ModalEffect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mtgconform.argentum.Offers.Offer;
import mtgconform.kit.Announcement;
import mtgconform.kit.Json;

/** Costs other than mana. Argentum wants them inside the action, so they are asked for first, as its client does. */
final class Costs {
    private final Table table;
    private final Game game;
    private final String player;
    private final String source;

    Costs(Table table, String player, String source) {
        this.table = table;
        this.player = player;
        this.source = source;
        game = table.game;
    }

    /** A spell is offered once without any optional cost, and once with each. Returns the offers that were chosen. */
    List<Offer> optional(List<Offer> offers) {
        Map<String, List<Offer>> byCost = new LinkedHashMap<>();
        offers.forEach(offer -> byCost.computeIfAbsent(optionalCost(offer), cost -> new ArrayList<>()).add(offer));
        List<Offer> chosen = byCost.getOrDefault("", List.of());
        byCost.remove("");
        List<Offer> spliced = byCost.containsKey("Splice") ? splice(byCost.remove("Splice")) : List.of();
        boolean paid = !spliced.isEmpty();
        chosen = paid ? spliced : chosen;
        for (Map.Entry<String, List<Offer>> cost : byCost.entrySet()) {
            JsonObject question = Json.object("kind", "accept", "source", game.id(source), "prompt", cost.getKey());
            if (cost.getValue().stream().noneMatch(offer -> offer.legal().getAffordable())) {
                Json.put(question, "max", 0);
            }
            if (Json.flag(table.ask(player, question), "yes")) {
                if (paid) {
                    throw game.session.unsupported("Argentum offers one optional cost at a time");
                }
                paid = true;
                chosen = cost.getValue();
            }
        }
        return chosen;
    }

    /** Empty if nothing is spliced. */
    private List<Offer> splice(List<Offer> offers) {
        List<String> able = offers.stream().map(Costs::splicedCard).distinct().toList();
        List<String> cards = table.pick(player, source, "Splice", able, 0, able.size());
        if (!able.containsAll(cards)) {
            throw table.refuse("Argentum does not offer to splice that");
        } else if (cards.size() > 1) {
            throw game.session.unsupported("Argentum offers to splice one card at a time");
        }
        return offers.stream().filter(offer -> cards.contains(splicedCard(offer))).toList();
    }

    private static String splicedCard(Offer offer) {
        return Json.texts(offer.action(), "splicedCardIds").getFirst();
    }

    /** Argentum makes two modes of an instant or sorcery with gift, and the second has the gift. */
    private boolean promisesGift(Offer offer) {
        return hasGiftModes(game.definition(source)) && Json.texts(offer.action(), "chosenModes").equals(List.of("1"));
    }

    static boolean hasGiftModes(CardDefinition card) {
        return card != null && card.getOracleText().startsWith("Gift ")
                && card.getSpellEffect() instanceof ModalEffect modal && modal.getModes().size() == 2;
    }

    private String optionalCost(Offer offer) {
        String slot = Json.text(offer.action(), "declaredCostSlot");
        if (promisesGift(offer)) {
            return "Gift";
        }
        if (Json.flag(offer.action(), "wasWaterbendPaid") && offer.legal().getDescription().contains("(waterbend")) {
            return "Waterbend";
        } else if (slot == null) {
            String type = offer.legal().getActionType();
            return type.matches("CastWith(Casualty|Conspire|Gift|Splice)") ? type.substring("CastWith".length()) : "";
        }
        List<KeywordAbility.OptionalAdditionalCost> costs = game.definition(source).getKeywordAbilities().stream()
                .filter(KeywordAbility.OptionalAdditionalCost.class::isInstance).map(KeywordAbility.OptionalAdditionalCost.class::cast)
                .filter(cost -> cost.getDeclaredSlot().name().equals(slot)).toList();
        if (costs.size() != 1 || costs.getFirst().getMulti()) {
            throw game.session.unsupported("Argentum can't be told how often, or which of two kickers, to pay");
        }
        return costs.getFirst().getDescription();
    }

    void choose(Offer offer, Announcement wanted) {
        LegalAction legal = offer.legal();
        JsonObject action = offer.action();
        if (legal.getTapForPower()) {
            List<String> able = legal.getTapForPowerCreatures().stream().map(each -> Kotlin.<String>get(each, "entityId")).toList();
            Json.put(action, action.has("crewCreatures") ? "crewCreatures" : "saddleCreatures",
                    table.pick(player, source, legal.getDescription(), able, 1, able.size()));
        }
        if (legal.getHasHarmonize() && legal.getHarmonizeCreatures() != null && !legal.getHarmonizeCreatures().isEmpty()) {
            List<String> able = legal.getHarmonizeCreatures().stream().map(each -> Kotlin.<String>get(each, "entityId")).toList();
            table.pick(player, source, legal.getDescription(), able, 0, 1)
                    .forEach(creature -> Json.put(action, "alternativePayment", Json.object("harmonizeCreature", creature)));
        }
        AdditionalCostData cost = legal.getAdditionalCostInfo();
        if (cost == null) {
            return;
        }
        switch (cost.getCostType()) {
            case "Casualty" -> Json.put(action, "casualtyCreature", pick(cost, cost.getValidSacrificeTargets(), 1, 1).getFirst());
            case "Conspire" -> Json.put(action, "conspiredCreatures", pick(cost, cost.getValidTapTargets(), 2, 2));
            default -> Json.put(action, action.has("costPayment") ? "costPayment" : "additionalCostPayment", payment(cost, wanted));
        }
    }

    private JsonObject payment(AdditionalCostData cost, Announcement wanted) {
        return switch (cost.getCostType()) {
            case "SacrificeSelf" -> Json.object("sacrificedPermanents", List.of(source));
            case "SacrificePermanent" -> exactly("sacrificedPermanents", cost, cost.getValidSacrificeTargets(), cost.getSacrificeCount());
            case "DiscardCard" -> exactly("discardedCards", cost, cost.getValidDiscardTargets(), cost.getDiscardCount());
            case "TapPermanents" -> exactly("tappedPermanents", cost, cost.getValidTapTargets(), cost.getTapCount());
            case "BouncePermanent" -> exactly("bouncedPermanents", cost, cost.getValidBounceTargets(), cost.getBounceCount());
            case "Behold" -> exactly("beheldCards", cost, cost.getValidBeholdTargets(), cost.getBeholdCount());
            case "Blight" -> exactly("blightTargets", cost, cost.getValidBlightTargets(), 1);
            case "ExileFromGraveyard" -> Json.object("exiledCards",
                    pick(cost, cost.getValidExileTargets(), cost.getExileMinCount(), cost.getExileMaxCount()));
            case "CollectEvidence" -> Json.object("exiledCards", pick(cost, cost.getValidExileTargets(), 1, cost.getValidExileTargets().size()));
            case "Craft" -> Json.object("exiledCards", pick(cost, cost.getValidCraftMaterials(), cost.getCraftMinCount(),
                    cost.getCraftMaxCount() == null ? cost.getValidCraftMaterials().size() : cost.getCraftMaxCount()));
            case "PayXLife" -> Json.object("payXLifeAmount", wanted.x == null ? 0 : wanted.x);
            case "PayLife" -> new JsonObject();
            default -> throw game.session.unsupported("the adapter has no translation for Argentum's cost " + cost.getCostType());
        };
    }

    private JsonObject exactly(String field, AdditionalCostData cost, List<?> able, int count) {
        if (count == 0) {
            throw game.session.unsupported("the adapter has no translation for a cost of any number of objects");
        }
        return Json.object(field, pick(cost, able, count, count));
    }

    private List<String> pick(AdditionalCostData cost, List<?> able, int least, int most) {
        List<String> keys = table.pick(player, source, cost.getDescription(), Kotlin.keys(able), least, most);
        if (!Kotlin.keys(able).containsAll(keys) || keys.size() < least || keys.size() > most) {
            throw table.refuse("Argentum does not offer that way to pay");
        }
        return keys;
    }
}
