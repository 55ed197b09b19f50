package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.core.ExecutionResult;
import com.wingedsheep.engine.legalactions.ConvokeCreatureData;
import com.wingedsheep.engine.state.ComponentContainer;
import com.wingedsheep.engine.state.GameState;
import com.wingedsheep.engine.state.components.battlefield.TappedComponent;
import com.wingedsheep.engine.state.components.player.ManaPoolComponent;
import com.wingedsheep.sdk.core.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import mtgconform.argentum.Offers.Offer;
import mtgconform.kit.Announcement;
import mtgconform.kit.Json;

/** Mana abilities, and saying how a mana cost is paid. */
final class Mana {
    private static final Pattern PHYREXIAN = Pattern.compile("\\{([WUBRG])/P\\}");

    private final Table table;
    private final Game game;
    private final Decisions decisions;
    private final String player;
    /** Sources that are left for Argentum to tap as it pays; null if it needs no list. */
    private List<String> untapped;

    Mana(Table table, Decisions decisions, String player) {
        this.table = table;
        this.decisions = decisions;
        this.player = player;
        game = table.game;
    }

    static String pool(GameState state, String player) {
        ManaPoolComponent pool = Kotlin.<ComponentContainer>call(state, "getEntity", player).all().stream()
                .filter(ManaPoolComponent.class::isInstance).map(ManaPoolComponent.class::cast).findFirst().orElseGet(ManaPoolComponent::new);
        StringBuilder mana = new StringBuilder().repeat('W', pool.getWhite()).repeat('U', pool.getBlue()).repeat('B', pool.getBlack())
                .repeat('R', pool.getRed()).repeat('G', pool.getGreen()).repeat('C', pool.getColorless());
        pool.getRestrictedMana().forEach(each -> mana.append(each.getColor() == null ? 'C' : each.getColor().getSymbol()));
        return mana.toString();
    }

    /**
     * Argentum can be given sources to pay with, but not what each makes. So they are tapped just before, unless that
     * puts something on the stack, where it would end up below the spell, or the payment leaves open which of a
     * source's abilities is meant.
     */
    void tapSources(Announcement wanted) {
        GameState before = game.state;
        boolean isOpen = !"tap_for_mana".equals(wanted.kind) && wanted.manaSources.stream().anyMatch(source -> !Json.has(source, "mana")
                && new Offers(game, player).manaAbilities(game.key(Json.text(source, "source"))).size() > 1);
        if (!isOpen) {
            wanted.manaSources.forEach(this::tap);
        }
        if (isOpen || !game.state.getStack().equals(before.getStack())) {
            game.state = before;
            untapped = wanted.manaSources.stream().map(source -> game.key(Json.text(source, "source"))).toList();
        }
    }

    /** Takes a `tap_for_mana` action or a `mana` payment. */
    void tap(JsonObject request) {
        String source = game.key(Json.text(request, "source"));
        String mana = Objects.requireNonNullElse(Json.text(request, "mana"), "");
        Offers offers = new Offers(game, player);
        List<Offer> able = offers.named(source, offers.manaAbilities(source), Json.text(request, "ability")).stream()
                .filter(offer -> offer.legal().getAffordable()).toList();
        for (Offer offer : able) {
            if (offer.legal().getRequiresManaColorChoice() && !mana.isEmpty()) {
                Json.put(offer.action(), "manaColorChoice", Words.colorOf(mana.charAt(0)));
            }
        }
        Offer offer = able.size() == 1 ? able.getFirst() : able.stream().filter(each -> mayMake(each, mana)).findFirst()
                .orElseThrow(() -> table.refuse("it is not among Argentum's legal actions"));
        new Costs(table, player, source).choose(offer, new Announcement(request));
        if (!mayMake(offer, mana)) {
            throw table.refuse("Argentum makes other mana with that");
        }
        Object open = game.state.getPendingDecision();
        table.answer(offer.action());
        if (open == null) {
            decisions.chooseMana(mana);
        }
    }

    /** Found by trying it. One that pauses, lacks a choice or is refused is settled when it is submitted. */
    private boolean mayMake(Offer offer, String mana) {
        ExecutionResult result = game.attempt(offer.action());
        if (result.getError() != null || result.isPaused() && game.state.getPendingDecision() == null) {
            return true;
        }
        String before = pool(game.state, player);
        String after = pool(result.getState(), player);
        boolean costsMana = offer.legal().getManaCostString() != null;
        return Words.upper(mana).chars().allMatch(symbol -> count(after, symbol) - (costsMana ? 0 : count(before, symbol))
                >= count(Words.upper(mana), symbol));
    }

    private static long count(String mana, int symbol) {
        return mana.chars().filter(each -> each == symbol).count();
    }

    void pay(Offer offer, Announcement wanted) {
        JsonObject action = offer.action();
        String cost = Objects.requireNonNullElse(offer.legal().getManaCostString(), "");
        List<String> phyrexian = PHYREXIAN.matcher(cost).results().map(symbol -> Words.colorOf(symbol.group(1).charAt(0))).toList();
        if (wanted.life % 2 != 0 || wanted.life / 2 > phyrexian.size()) {
            throw game.session.refuseAction("Argentum does not offer that way to pay");
        }
        if (wanted.paysFreely && List.of("CastSpell", "ActivateAbility").contains(offer.type())) {
            keepToLands();
        }
        if (wanted.life > 0 || untapped != null) {
            Json.put(action, "paymentStrategy", Json.object("type", "Explicit",
                    "manaAbilitiesToActivate", Objects.requireNonNullElse(untapped, List.of()),
                    "phyrexianLifePayments", phyrexian.subList(0, wanted.life / 2)));
        } else if (!wanted.paysFreely && action.has("paymentStrategy")) {
            Json.put(action, "paymentStrategy", Json.object("type", "FromPool"));
        }
        wanted.life = 0;
        if (!wanted.helpers.isEmpty() && action.has("alternativePayment")) {
            Json.put(action, "alternativePayment", helpers(offer, wanted, cost));
            wanted.helpers.clear();
        }
    }

    /** Left to itself, Argentum would also tap sources that are not lands. */
    private void keepToLands() {
        List<String> sources = game.manaOffers(player).stream().map(offer -> Kotlin.<String>get(offer.getAction(), "sourceId"))
                .distinct().filter(source -> !game.has(source, TappedComponent.class)).toList();
        List<String> lands = sources.stream()
                .filter(source -> Kotlin.<Boolean>call(game.state.getProjectedState(), "hasType", source, "LAND")).toList();
        if (lands.size() < sources.size()) {
            untapped = lands;
        }
    }

    private JsonObject helpers(Offer offer, Announcement wanted, String cost) {
        List<String> delved = new ArrayList<>();
        List<String> tapped = new ArrayList<>();
        JsonObject convoked = new JsonObject();
        StringBuilder unpaid = new StringBuilder(cost);
        pool(game.state, player).chars().forEach(symbol -> strike(unpaid, (char) symbol));
        for (Map.Entry<String, String> helper : wanted.helpers) {
            String key = game.key(helper.getValue());
            switch (helper.getKey()) {
                case "delve" -> delved.add(listed(offer.legal().getDelveCards(), key) == null ? null : key);
                case "convoke" -> {
                    // The protocol doesn't say which symbol a creature pays for: a coloured one that the pool can't, if any.
                    ConvokeCreatureData creature = listed(offer.legal().getConvokeCreatures(), key);
                    Color color = creature.getColors().stream().filter(each -> strike(unpaid, each.getSymbol())).findFirst().orElse(null);
                    convoked.add(key, Json.object("color", color == null ? null : color.name()));
                }
                default -> tapped.add(listed(offer.legal().getTapForGenericPermanents(), key) == null ? null : key);
            }
        }
        return Json.object("delvedCards", delved, "convokedCreatures", convoked, "tapForGenericPermanents", tapped);
    }

    private <T> T listed(List<T> able, String key) {
        return Objects.requireNonNullElse(able, List.<T>of()).stream().filter(each -> key.equals(Kotlin.get(each, "entityId")))
                .findFirst().orElseThrow(() -> game.session.refuseAction("Argentum does not offer that way to pay"));
    }

    private static boolean strike(StringBuilder cost, char symbol) {
        int at = cost.indexOf(String.valueOf(symbol));
        if (at >= 0) {
            cost.delete(cost.lastIndexOf("{", at), cost.indexOf("}", at) + 1);
        }
        return at >= 0;
    }
}
