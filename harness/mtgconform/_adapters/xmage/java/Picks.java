package mtgconform.xmage;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mage.abilities.Ability;
import mage.abilities.effects.Effect;
import mage.abilities.effects.common.BrainstormEffect;
import mage.cards.Card;
import mage.cards.Cards;
import mage.constants.Outcome;
import mage.game.Game;
import mage.target.Target;
import mage.target.TargetAmount;
import mage.target.common.TargetCardInLibrary;
import mage.target.common.TargetDefender;
import mtgconform.kit.Json;

/** XMage's dialogs for choosing players and objects, targets among them. */
final class Picks {
    private static final Pattern MULLIGAN_BOTTOM = Pattern.compile("card \\((\\d+) more\\) to put on the bottom");
    private static final Pattern ORDERING = Pattern.compile("^card ORDER to put|\\(last (one )?chosen will be ");
    private static final Pattern EVIDENCE = Pattern.compile("selected mana value (\\d+) of (\\d+)");

    private final Table table;
    /** The rest of an answer that XMage takes a card at a time. */
    private final Deque<UUID> toLibrary = new ArrayDeque<>();
    private final Deque<String> losingTime = new ArrayDeque<>();
    /** The latest `pick`, in the order given. */
    List<String> latest = Collections.emptyList();

    Picks(Table table) {
        this.table = table;
    }

    /** One dialog, as XMage describes it. */
    final class Dialog {
        final RemotePlayer player;
        final Target target;
        final Ability source;
        /** The cards to choose among, or null if the target finds its own. */
        final Cards shown;
        final boolean targeted;

        Dialog(RemotePlayer player, Target target, Ability source, Cards shown, boolean targeted) {
            this.player = player;
            this.target = target;
            this.source = source;
            this.shown = shown;
            this.targeted = targeted;
        }

        Map<String, UUID> options() {
            table.ids.notice(table.game);
            UUID controller = target.getAffectedAbilityControllerId(player.getId());
            Set<UUID> possible = new HashSet<>(shown == null ? target.possibleTargets(controller, source, table.game)
                    : target.possibleTargets(controller, source, table.game, shown));
            target.getTargets().forEach(possible::remove);
            table.game.getState().getCopiedCards().stream().filter(copy -> possible.contains(copy.getId()))
                    .sorted(Comparator.comparing(Card::getName)).forEach(table.ids::noticeCopy);
            return table.ids.index(possible);
        }

        /** Returns whether XMage took it. The options can narrow with each one that is added. */
        boolean add(String id) {
            UUID chosen = options().get(id);
            int before = target.getSize();
            if (chosen != null && targeted) {
                target.addTarget(chosen, source, table.game);
            } else if (chosen != null) {
                target.add(chosen, table.game);
            }
            return target.getSize() > before;
        }

        Question question(String kind) {
            return new Question(kind, player, table.ids.sourceOf(source), target.getMessage(table.game))
                    .showing(shown == null ? Collections.emptySet() : shown);
        }

        /** XMage's name for what is being chosen. */
        String subject() {
            return String.valueOf(target.getTargetName());
        }
    }

    /** Returns whether anything was chosen. */
    boolean choose(Outcome outcome, RemotePlayer player, Target target, Ability source, Cards shown, boolean targeted) {
        Dialog dialog = new Dialog(player, target, source, shown, targeted);
        UUID controller = target.getAffectedAbilityControllerId(dialog.player.getId());
        if (target.isChoiceCompleted(controller, dialog.source, table.game, dialog.shown)) {
            return false;
        }
        Intent intent = table.actions.of(dialog.player, dialog.source);
        Matcher bottom = MULLIGAN_BOTTOM.matcher(dialog.subject());
        UUID announced = table.actions.isAnnounced() ? table.actions.announced(dialog.options().values()) : null;
        if (table.payments.helper() != null) {
            if (!dialog.add(table.payments.helper())) {
                throw table.session.refuseAction("XMage does not offer that as " + dialog.subject());
            }
        } else if (intent != null && Caller.isWithin("handleWaterbendingCosts")) {
            while (!intent.helpers.isEmpty() && "waterbend".equals(intent.helpers.peek().getKey())) {
                if (target.getSize() == target.getMaxNumberOfTargets() || !dialog.add(intent.helpers.poll().getValue())) {
                    throw table.session.refuseAction("XMage does not let that pay by waterbend");
                }
            }
        } else if (announced != null) {
            dialog.add(table.ids.of(announced));
        } else if (intent != null && !slotsFrom(target, dialog.source).isEmpty()) {
            takeTargets(intent, dialog);
        } else if (target instanceof TargetDefender && table.fights.beforeAttackers()) {
            dialog.add(dialog.options().keySet().iterator().next()); // the declaration moves it
        } else if (ORDERING.matcher(dialog.subject()).find()) {
            dialog.add(table.orders.nextCard(dialog));
        } else if (bottom.lookingAt()) {
            putInLibrary(dialog, Integer.parseInt(bottom.group(1)), false);
        } else if ("BrainstormEffect".equals(Caller.name())) {
            Effect effect = Iterables.find(source.getAllEffects(), BrainstormEffect.class::isInstance);
            int count = (Integer) Hidden.read(BrainstormEffect.class, "toPutOnTop", effect);
            putInLibrary(dialog, Math.min(count, player.getHand().size()), true);
        } else if ("TimeTravelEffect".equals(Caller.name())) {
            travel(dialog);
        } else if (dialog.subject().contains("first pile")) {
            split(dialog);
        } else if (outcome == Outcome.PlayForFree && dialog.subject().matches("cards to play.*|(copied )?card to cast.*")) {
            UUID card = table.actions.mayPlay(player, table.ids.sourceOf(source), dialog.options().values());
            dialog.add(table.ids.of(card));
        } else {
            pick(dialog);
        }
        if (!target.getTargets().isEmpty() && target.getSize() < target.getMaxNumberOfTargets()) {
            target.setSkipChoice(true); // the "Done" button
        }
        return target.getSize() >= Math.max(1, target.getMinNumberOfTargets());
    }

    /** The ability's targets from this one on that its controller picks; none if this is not one of them. */
    private static List<Target> slotsFrom(Target first, Ability ability) {
        List<Target> slots = new ArrayList<>();
        for (UUID mode : ability.getModes().getSelectedModes()) {
            for (Target slot : ability.getModes().get(mode).getTargets()) {
                boolean own = slot.getTargetController() == null
                        || slot.getTargetController().equals(ability.getControllerId());
                if (own && (slot == first || !slots.isEmpty())) {
                    slots.add(slot);
                }
            }
        }
        return slots;
    }

    /** How many of the action's targets go to this slot. */
    private static int share(Intent intent, Dialog dialog) {
        int later = slotsFrom(dialog.target, dialog.source).stream().skip(1)
                .mapToInt(Target::getMinNumberOfTargets).sum();
        int most = dialog.target.getMaxNumberOfTargets();
        return intent.share(dialog.target.getMinNumberOfTargets(), most == 0 ? Integer.MAX_VALUE : most, later);
    }

    private void takeTargets(Intent intent, Dialog dialog) {
        for (int left = share(intent, dialog); left > 0; left--) {
            if (intent.targets.isEmpty()) {
                throw table.session.refuseAction("XMage wants more targets");
            }
            if (dialog.target.getSize() >= dialog.target.getMinNumberOfTargets()
                    && slotsFrom(dialog.target, dialog.source).size() > 1
                    && !dialog.options().containsKey(intent.targets.peek())) {
                return; // the protocol leaves no gap for a target that is not chosen
            }
            if (!dialog.add(intent.targets.poll())) {
                throw table.session.refuseAction("XMage does not offer that as " + dialog.subject());
            }
        }
    }

    /** Chooses targets, and divides an amount among them. */
    boolean divide(RemotePlayer player, TargetAmount target, Ability source) {
        Game game = table.game;
        Dialog dialog = new Dialog(player, target, source, null, true);
        target.prepareAmount(source, game);
        int total = target.getAmountRemaining();
        if (total <= 0) {
            return false;
        }
        Intent intent = table.actions.of(player, source);
        List<Integer> amounts = new ArrayList<>();
        if (intent != null) {
            takeTargets(intent, dialog);
            while (amounts.size() < target.getSize() && !intent.divide.isEmpty()) {
                amounts.add(intent.divide.poll());
            }
        } else {
            pick(dialog);
        }
        List<UUID> chosen = target.getTargets();
        if (chosen.isEmpty()) {
            return false;
        }
        if (amounts.isEmpty()) {
            amounts = chosen.size() == 1 ? Collections.singletonList(total) : table.dialogs.assign(
                    dialog.question("assign"), Lists.transform(chosen, table.ids::of), total);
        }
        // XMage's dialog takes at least 1 for each target, and nothing but the total.
        if (amounts.size() != chosen.size() || Collections.min(amounts) < 1
                || amounts.stream().mapToInt(Integer::intValue).sum() != total) {
            String reason = "XMage does not take that division";
            throw intent != null ? table.session.refuseAction(reason) : table.session.refuseAnswer(reason);
        }
        for (int i = 0; i < chosen.size(); i++) {
            target.setTargetAmount(chosen.get(i), amounts.get(i), source, game);
        }
        return true;
    }

    private void pick(Dialog dialog) {
        Target target = dialog.target;
        while (dialog.player.canRespond()) {
            Set<String> options = dialog.options().keySet();
            if (options.isEmpty()) {
                return;
            }
            int most = target.getMaxNumberOfTargets() == 0 ? options.size()
                    : Math.min(target.getMaxNumberOfTargets() - target.getSize(), options.size());
            int least = mayChooseNothing(dialog) ? 0
                    : Math.max(0, Math.min(target.getMinNumberOfTargets() - target.getSize(), most));
            if (Caller.name().matches("(Crew|Saddle)Cost")) {
                least = 1; // XMage's dialog can be left empty, to back out
            }
            requireWhole(dialog, most);
            boolean splicing = "a card to splice".equals(dialog.subject()); // XMage takes them one by one
            JsonObject answer = table.askOnce(
                    dialog.question("pick").options(options).between(least, splicing ? options.size() : most));
            if (answer != null) {
                List<String> picked = Json.texts(answer, "ids");
                if (splicing && picked.size() > 1) {
                    throw table.session.unsupported("the XMage adapter can't splice several cards at once");
                }
                if (picked.size() < least || picked.size() > most || !picked.stream().allMatch(dialog::add)) {
                    throw table.session.refuseAnswer("XMage does not take that as " + dialog.subject());
                }
                if ("CollectEvidenceCost".equals(Caller.name()) && isTooLittle(target.getMessage(table.game))) {
                    throw table.session.refuseAnswer("XMage does not count that as enough evidence");
                }
                latest = picked;
                return;
            }
        }
    }

    /** XMage's dialog only shows the sum, and it leaves the cost unpaid if that falls short. */
    private static boolean isTooLittle(String message) {
        Matcher sum = EVIDENCE.matcher(message);
        return sum.find() && Integer.parseInt(sum.group(1)) < Integer.parseInt(sum.group(2));
    }

    /** Gives up on a dialog that is only a part of the protocol's pick, or is several of its picks in one. */
    private void requireWhole(Dialog dialog, int most) {
        String lack = null;
        if (most > 1 && "RemoveCounterCost".equals(Caller.name())) {
            lack = "counters from among several permanents";
        } else if (dialog.subject().matches(".* to untap \\(\\d+ in total.*") && (!dialog.subject().contains("(1 in total")
                || table.game.getContinuousEffects()
                        .getApplicableRestrictionUntapNotMoreThanEffects(dialog.player, table.game).size() > 1)) {
            lack = "untapping several permanents under a limit";
        }
        if (lack != null) {
            throw table.session.unsupported("the XMage adapter has no translation for the dialogs for " + lack);
        }
    }

    /** In time travel XMage asks for all that gain a counter, and then for all that lose one. */
    private void travel(Dialog dialog) {
        if (dialog.subject().contains("REMOVE")) {
            while (!losingTime.isEmpty()) {
                if (!dialog.add(losingTime.poll())) {
                    throw table.session.refuseAnswer("XMage does not offer to remove that time counter");
                }
            }
            return;
        }
        latest = Collections.emptyList();
        pick(dialog);
        for (String id : latest) {
            JsonObject answer = table.ask(
                    new Question("accept", dialog.player, table.ids.sourceOf(dialog.source), "Add a time counter?"));
            if (answer != null && !Json.flag(answer, "yes")) {
                dialog.target.getTargets().stream().filter(chosen -> id.equals(table.ids.of(chosen))).findFirst()
                        .ifPresent(dialog.target::remove);
                losingTime.add(id);
            }
        }
    }

    /** XMage also lets a player back out of a cast or a payment, which is no answer to the protocol. */
    private boolean mayChooseNothing(Dialog dialog) {
        boolean paying = table.actions.of(dialog.player) != null || table.dialogs.justAccepted(dialog.player);
        boolean isTarget = dialog.source != null && !slotsFrom(dialog.target, dialog.source).isEmpty();
        return !dialog.target.isRequired() && !isTarget && (dialog.target instanceof TargetCardInLibrary || !paying);
    }

    private void putInLibrary(Dialog dialog, int count, boolean onTop) {
        if (toLibrary.isEmpty()) {
            Map<String, UUID> hand = dialog.options();
            JsonObject answer = table.ask(dialog.question("pick").options(hand.keySet()).between(count, count));
            if (answer == null) {
                return;
            }
            Set<String> picked = new LinkedHashSet<>(Json.texts(answer, "ids"));
            if (picked.size() != count || !hand.keySet().containsAll(picked)) {
                throw table.session.refuseAnswer("XMage wants " + count + " cards of the hand");
            }
            picked.stream().map(hand::get).forEach(onTop ? toLibrary::addFirst : toLibrary::addLast);
        }
        dialog.add(table.ids.of(toLibrary.poll()));
    }

    private void split(Dialog dialog) {
        Set<String> cards = dialog.options().keySet();
        JsonObject answer = table.ask(dialog.question("piles").options(cards));
        if (answer == null) {
            return;
        }
        List<List<String>> piles = Json.rows(answer, "piles");
        if (piles.size() != 2 || !Orders.isPermutation(Lists.newArrayList(Iterables.concat(piles)), cards)) {
            throw table.session.refuseAnswer("XMage wants the cards in two piles");
        }
        piles.get(0).forEach(dialog::add);
    }
}
