package mtgconform.xmage;

import com.google.common.collect.Collections2;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import mage.MageObject;
import mage.Mana;
import mage.abilities.Ability;
import mage.abilities.costs.common.TapSourceCost;
import mage.abilities.costs.mana.ManaCost;
import mage.abilities.mana.ActivatedManaAbilityImpl;
import mage.constants.ManaType;
import mage.game.Game;
import mage.game.permanent.Permanent;
import mage.players.ManaPool;
import mtgconform.kit.Json;

/** Activates mana abilities when XMage asks for mana. XMage decides whether the cost is then paid. */
final class Payments {
    private final Table table;
    /** The source whose mana ability is being activated, if any. */
    private UUID activating;
    /** Whether lands may pay for that ability. */
    private boolean landsMayPay;
    /** What is still to be spent from the pool on that ability; null if XMage may spend any. */
    private Deque<Character> abilityPool;
    /** All the mana that a `tap_for_mana` in progress names, or null. */
    private String combination;
    /** The `pay` of the latest answer, or null. */
    private Intent answer;
    /** What the mana ability that is being activated is to make, if that is settled. */
    private ManaType making;
    /** The object that is standing in for one mana. */
    private String helper;
    /** The payment that the pool was last left to make alone. */
    private String triedPool;

    Payments(Table table) {
        this.table = table;
    }

    ManaType making() {
        return making;
    }

    String helper() {
        return helper;
    }

    String combination() {
        return combination;
    }

    void answered(RemotePlayer player, JsonObject input) {
        JsonObject choice = input.getAsJsonObject("choice");
        if (choice != null && Json.has(choice, "pay")) {
            answer = new Intent(player, choice);
            begin(answer);
        }
    }

    void forgetAnswer() {
        if (answer != null) {
            end(answer);
        }
        answer = null;
    }

    /** Holds the pool back, or XMage would not ask for the named sources when the pool is enough. */
    void begin(Intent intent) {
        triedPool = null;
        intent.player.getManaPool().setAutoPayment(
                intent.manaSources.isEmpty() && intent.helpers.isEmpty() && intent.pool == null);
    }

    void end(Intent intent) {
        intent.player.getManaPool().setAutoPayment(true);
    }

    void tapForMana(RemotePlayer player, JsonObject action) {
        Intent intent = new Intent(player, action);
        if (intent.life != 0 || !intent.helpers.isEmpty() || intent.pool != null && !intent.manaSources.isEmpty()) {
            throw table.session.unsupported("the XMage adapter pays for a mana ability from sources or from the pool");
        }
        intent.manaSources.forEach(payment -> activate(player, named(player, payment)));
        abilityPool = intent.pool;
        player.getManaPool().setAutoPayment(abilityPool == null);
        landsMayPay = !Json.has(action, "pay");
        combination = Json.text(action, "mana");
        activate(player, named(player, action));
        end(intent);
        if (abilityPool != null && !abilityPool.isEmpty()) {
            throw table.session.refuseAction("XMage takes less from the pool");
        }
        abilityPool = null;
        landsMayPay = false;
        combination = null;
    }

    /** One round of XMage's payment dialog. Returns false to give up. */
    boolean pay(RemotePlayer player, Ability ability, ManaCost unpaid) {
        if (activating != null && abilityPool != null && !abilityPool.isEmpty()) {
            player.getManaPool().unlockManaType(nextFromPool(abilityPool, unpaid));
            return true;
        }
        if (activating != null) {
            return landsMayPay && payWithALand(player, ability, unpaid);
        }
        Intent acting = table.actions.of(player);
        if (acting == null && !table.dialogs.agreesToPay(player, ability, unpaid)) {
            return false;
        }
        Intent intent = acting == null && answer != null && answer.player == player ? answer : acting;
        ManaPool pool = player.getManaPool();
        pool.setAutoPayment(intent == null || intent.pool == null);
        if (intent != null && !intent.manaSources.isEmpty()) {
            Mana before = pool.getMana();
            payWithNamedSources(intent, unpaid);
            if (intent.pool != null) {
                Mana made = pool.getMana();
                made.subtract(before);
                intent.pool.addAll(Lists.charactersOf(Words.symbols(made)));
            }
            return true;
        }
        if (intent != null && intent.pool != null && !intent.pool.isEmpty()) {
            pool.unlockManaType(nextFromPool(intent.pool, unpaid));
            return true;
        }
        if (intent != null && !intent.helpers.isEmpty()) {
            return payWithHelper(intent);
        }
        String attempt = ability.getId() + unpaid.getText() + pool.getMana();
        if (!pool.isEmpty() && !attempt.equals(triedPool)) {
            triedPool = attempt;
            return true;
        }
        if ((intent == null || intent.paysFreely) && payWithALand(player, ability, unpaid)) {
            return true;
        }
        if (acting != null) {
            throw table.session.refuseAction(unpaid.getText() + " is left unpaid");
        }
        if (table.dialogs.justAccepted(player)) {
            throw table.session.refuseAnswer(unpaid.getText() + " is left unpaid");
        }
        return false;
    }

    /** Coloured symbols first, or their mana might go on the generic part. */
    private static ManaType nextFromPool(Deque<Character> left, ManaCost unpaid) {
        Character next = left.stream().filter(symbol -> unpaid.getMana().get(Words.MANA.get(symbol)) > 0).findFirst()
                .orElse(left.peek());
        left.remove(next);
        return Words.MANA.get(next);
    }

    private void payWithNamedSources(Intent intent, ManaCost unpaid) {
        List<JsonObject> payments = new ArrayList<>(intent.manaSources);
        intent.manaSources.clear();
        List<ManaSource> sources = payments.stream().map(payment -> named(intent.player, payment))
                .collect(Collectors.toList());
        ManaSource.plan(sources, unpaid.getMana());
        for (int i = 0; i < payments.size(); i++) {
            ManaSource source = named(intent.player, payments.get(i)); // an earlier one may have changed it
            source.planned = sources.get(i).planned;
            if (source.planned == null) {
                source.planned = Iterables.getFirst(source.makes.keySet(), null);
            }
            activate(intent.player, source);
        }
    }

    /** The source that an action or a payment names, able to make only the mana that it names. */
    private ManaSource named(RemotePlayer player, JsonObject payment) {
        String id = Json.text(payment, "source");
        MageObject object = table.permanent(id) != null ? table.permanent(id) : table.game.getCard(table.ids.key(id));
        Collection<ActivatedManaAbilityImpl> usable =
                object == null ? Collections.emptyList() : player.usableManaAbilities(object, table.game);
        if (usable.isEmpty()) {
            throw table.session.refuseAction("XMage offers no mana ability of that source now");
        }
        if (Json.has(payment, "ability")) {
            String words = Json.text(payment, "ability");
            usable = Collections2.filter(usable, ability -> Ways.says(ability, words, object.getName()));
            if (usable.isEmpty()) {
                throw table.session.unsupported("no usable mana ability says \"" + words + "\" in XMage");
            }
        }
        if (Json.has(payment, "mana")) { // "GG" means the ability that adds two, if only some do
            int amount = Json.text(payment, "mana").length();
            Collection<ActivatedManaAbilityImpl> exact = Collections2.filter(usable, ability ->
                    ability.getNetMana(table.game).stream().anyMatch(mana -> mana.count() == amount));
            usable = amount > 1 && !exact.isEmpty() ? exact : usable;
            if (amount > 1 && usable.stream().allMatch(ability -> !ability.getNetMana(table.game).isEmpty()
                    && ability.getNetMana(table.game).stream().allMatch(mana -> mana.count() == 1))) {
                throw table.session.refuseAction("that source makes only one mana in XMage");
            }
        }
        ManaSource source = new ManaSource(usable, table.game);
        if (Json.has(payment, "mana")) {
            if (source.makes.isEmpty() && source.abilities.stream().anyMatch(
                    ability -> !ability.getCosts().getVariableCosts().isEmpty())) {
                throw table.session.unsupported("XMage does not say beforehand what mana that ability makes");
            }
            List<ManaType> wanted = Words.types(Json.text(payment, "mana"));
            if (!source.makes.keySet().containsAll(wanted)) {
                throw table.session.refuseAction("that source can't make " + Json.text(payment, "mana") + " in XMage");
            }
            source.makes.keySet().retainAll(wanted);
        }
        return source;
    }

    private boolean payWithALand(RemotePlayer player, Ability ability, ManaCost unpaid) {
        Game game = table.game;
        boolean tapsItself = ability.getCosts().stream().anyMatch(TapSourceCost.class::isInstance)
                && (activating != null || table.actions.of(player, ability) != null);
        List<ManaSource> lands = new ArrayList<>();
        for (Permanent land : game.getBattlefield().getAllActivePermanents(player.getId())) {
            if (land.isLand(game) && !land.isTapped() && !(tapsItself && land.getId().equals(ability.getSourceId()))) {
                lands.add(new ManaSource(player.usableManaAbilities(land, game).stream()
                        .filter(usable -> usable.getManaCosts().isEmpty()).collect(Collectors.toList()), game));
            }
        }
        lands.sort(Comparator.comparing(land -> land.makes.size()));
        ManaSource.plan(lands, unpaid.getMana());
        ManaSource next = lands.stream().filter(land -> land.planned != null).findFirst().orElse(null);
        for (ManaSource land : lands) {
            for (ManaType type : land.makes.keySet()) {
                if (next == null && unpaid.testPay(new Mana(type, 1))) {
                    land.planned = type;
                    next = land;
                }
            }
        }
        if (next != null) {
            activate(player, next);
        }
        return next != null;
    }

    private void activate(RemotePlayer player, ManaSource source) {
        ManaType outerMaking = making;
        UUID outer = activating;
        making = source.planned;
        if (making == null && source.hasAChoice()) {
            making = table.dialogs.manaType(player, source);
        } else if (making == null) {
            making = Iterables.getFirst(source.makes.keySet(), null);
        }
        activating = source.abilities.get(0).getSourceId();
        boolean done = player.activateAbility(source.makes.getOrDefault(making, source.abilities.get(0)), table.game);
        activating = outer;
        making = outerMaking;
        if (!done && player.canRespond()) {
            throw table.session.refuseAction("XMage did not let the mana ability be activated");
        }
    }

    private boolean payWithHelper(Intent intent) {
        Map.Entry<String, String> payment = intent.helpers.poll();
        String keyword = payment.getKey();
        helper = payment.getValue();
        boolean done = table.game.getState().getSpecialActions().getControlledBy(intent.player.getId(), true).values()
                .stream().filter(action -> Words.lower(action.getClass().getSimpleName()).startsWith(keyword))
                .findFirst().map(action -> intent.player.activateAbility(action, table.game)).orElse(false);
        helper = null;
        if (!done) {
            throw table.session.refuseAction("XMage does not let that pay by " + keyword);
        }
        return true;
    }
}
