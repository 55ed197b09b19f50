package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.legalactions.LegalAction;
import com.wingedsheep.sdk.scripting.effects.ModalEffect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mtgconform.argentum.Offers.Offer;
import mtgconform.kit.Announcement;
import mtgconform.kit.Json;

/** Fills in one of Argentum's legal actions and submits it. Either the list or the processor may refuse. */
final class Actions {
    private final Table table;
    private final Game game;
    private final Decisions decisions;
    private final String player;
    private final JsonObject request;
    private final Announcement wanted;
    private final Offers offers;
    private final Mana mana;

    Actions(Table table, Decisions decisions, String player, JsonObject request) {
        this.table = table;
        this.decisions = decisions;
        this.player = player;
        this.request = request;
        game = table.game;
        wanted = new Announcement(request);
        offers = new Offers(game, player);
        mana = new Mana(table, decisions, player);
    }

    void take() {
        switch (wanted.kind) {
            case "pass" -> table.act(Game.action("PassPriority", player));
            case "play" -> table.act(offered(offers.lands(wanted)).getFirst().action());
            case "tap_for_mana" -> {
                mana.tapSources(wanted);
                mana.tap(request);
            }
            case "cast", "activate", "special" -> announce();
            default -> throw game.session.unsupported("the action " + wanted.kind);
        }
    }

    private void announce() {
        mana.tapSources(wanted);
        Costs costs = new Costs(table, player, game.key(wanted.object));
        Offer offer = switch (wanted.kind) {
            case "cast" -> only(withModes(costs.optional(offered(offers.casts(wanted)))));
            case "activate" -> only(offered(offers.activations(wanted, Json.text(request, "ability"))));
            default -> only(offered(offers.specials(wanted)));
        };
        JsonObject action = offer.action();
        aim(offer);
        if (action.has("xValue") && (wanted.x != null || offer.legal().getHasXCost())) {
            if (wanted.x == null) {
                throw game.session.unsupported("Argentum wants a value for an X that the action lacks");
            }
            Json.put(action, "xValue", wanted.x);
        }
        if (wanted.x != null && wanted.x > 0 && !offer.legal().getHasXCost() && Json.flag(action, "useWithoutPayingManaCost")) {
            throw game.session.refuseAction("Argentum offers no choice of X");
        }
        if (takesModes(offer) && !Costs.hasGiftModes(game.definition(offer.object()))) {
            Json.put(action, "chosenModes", wanted.allModes.stream().map(mode -> mode - 1).toList());
            wanted.modes.clear();
        }
        costs.choose(offer, wanted);
        mana.pay(offer, wanted);
        table.act(action);
        decisions.finish(wanted);
    }

    private List<Offer> offered(List<Offer> some) {
        if (some.isEmpty()) {
            throw game.session.refuseAction("it is not among Argentum's legal actions");
        }
        return some;
    }

    /** A spell with one mode to choose is offered once for each. */
    private List<Offer> withModes(List<Offer> some) {
        List<Integer> modes = wanted.allModes.stream().map(mode -> mode - 1).toList();
        return offered(some.stream().filter(offer -> {
            List<Integer> fixed = Json.list(offer.action(), "chosenModes", mode -> mode.getAsInt());
            if (!fixed.isEmpty() && modes.isEmpty() && Costs.hasGiftModes(game.definition(offer.object()))) {
                return true;
            } else if (!fixed.isEmpty() && modes.isEmpty()) {
                throw game.session.unsupported("Argentum makes modes of a choice that is not one");
            }
            return fixed.isEmpty() || fixed.equals(modes);
        }).toList());
    }

    private Offer only(List<Offer> some) {
        List<Offer> affordable = offered(some.stream().filter(offer -> offer.legal().getAffordable()).toList());
        if (affordable.stream().map(offer -> offer.legal().getDescription()).distinct().count() > 1) {
            throw game.session.unsupported("the adapter can't choose between Argentum's "
                    + String.join(" and ", affordable.stream().map(offer -> '"' + offer.legal().getDescription() + '"').toList()));
        }
        return affordable.getFirst();
    }

    private boolean takesModes(Offer offer) {
        return offer.legal().getModalEnumeration() != null || !Json.texts(offer.action(), "chosenModes").isEmpty()
                || offer.action().has("chosenModes") && game.definition(offer.object()).getSpellEffect() instanceof ModalEffect;
    }

    private void aim(Offer offer) {
        JsonObject action = offer.action();
        // An ability's modes are asked for afterwards, and their targets with them.
        if (!action.has("targets") || !takesModes(offer) && !wanted.modes.isEmpty()) {
            return;
        }
        List<String> keys = Targets.inSlotOrder(offer.legal(), game.keys(new ArrayList<>(wanted.targets)));
        List<JsonObject> targets = keys.stream().map(key -> Targets.wrap(game, key)).toList();
        List<JsonObject> forced = Json.objects(action, "targets");
        LegalAction legal = offer.legal();
        List<String> listed = Targets.listed(legal);
        if (!forced.isEmpty() && !targets.isEmpty() && !forced.equals(targets) || !listed.isEmpty() && !listed.containsAll(keys)) {
            throw game.session.refuseAction("Argentum does not offer that target");
        }
        if (!keys.isEmpty() && forced.isEmpty() && !legal.getRequiresTargets() && !takesModes(offer)) {
            return; // any targets are left over, unless Argentum asks for them next
        }
        Json.put(action, "targets", targets);
        wanted.targets.clear();
        if (!wanted.divide.isEmpty() && legal.getRequiresDamageDistribution()) {
            Map<String, Integer> shares = new LinkedHashMap<>();
            keys.forEach(key -> shares.put(key, wanted.divide.isEmpty() ? 0 : wanted.divide.remove()));
            Json.put(action, "damageDistribution", shares);
        } else if (wanted.divide.size() > 1) { // a sole target gets it all
            throw game.session.unsupported("Argentum takes no division with that action");
        }
    }
}
