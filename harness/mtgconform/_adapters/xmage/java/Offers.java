package mtgconform.xmage;

import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mage.abilities.Ability;
import mage.abilities.SpellAbility;
import mage.abilities.common.WhileSearchingPlayFromLibraryAbility;
import mage.abilities.costs.mana.ManaCost;
import mage.abilities.costs.mana.ManaCosts;
import mage.abilities.costs.mana.ManaCostsImpl;
import mage.cards.Card;
import mage.cards.SplitCard;
import mage.game.stack.StackObject;
import mtgconform.kit.Json;

/** XMage's dialogs with two buttons. Most are an `accept`; some stand for another question, or for none. */
final class Offers {
    /** Dialogs that only have the player confirm something, and are no decision of the game. */
    private static final Pattern CONFIRMATION = Pattern.compile("You got control of |Press Ok to "
            + "|Choose the order in which the cards go to the graveyard"
            + "|Draw game because of infinite looping|This target was already selected from origin spell");
    private static final Pattern MANA_PAYMENT = Pattern.compile("(?i)\\bpay\\b.*\\{");
    private static final Pattern PLAIN_MANA = Pattern.compile("(?i)\\bpay (?:\\w+ )?((?:\\{[0-9WUBRGC]+})+)(?!\\{)");
    private static final Pattern REPEATED_COST = Pattern.compile("Pay (\\d+) times? (.*?) ?\\?");
    private static final Pattern INVITATION = Pattern.compile("(?i)\\b(cast|play)\\b");
    /** Their buttons have labels, but the first means yes. */
    private static final Pattern YES_OR_NO = Pattern.compile("(Riot|Fabricate|Endure|Commander|Game).*");
    private static final Pattern NO = Pattern.compile("(?i)no\\b|do(n't| not)|decline|cancel|leave|keep");
    /** To behold, forage or learn, XMage wants the zone before it shows what could be picked there. */
    private static final Pattern ZONE_FIRST = Pattern.compile("Choose .* you control or reveal one from your hand\\?"
            + "|Exile three cards from your graveyard or sacrifice a Food\\?|Reveal a Lesson card you own .*");

    private final Table table;
    /** The ability whose targets are being changed, and whether they are. */
    private Ability retargeted;
    private boolean retargeting;
    /** How many more times a cost is to be paid as an ability resolves. */
    private int payments;
    /** How many more targets XMage will offer before the one that is to be changed; -1 if none is picked. */
    private int targetsToKeep = -1;

    Offers(Table table) {
        this.table = table;
    }

    /** Returns whether the first button is pressed. `first` and `second` are their labels, or null. */
    boolean choose(RemotePlayer player, String message, String first, String second, Ability source) {
        Intent intent = table.actions.of(player);
        String caller = Caller.name();
        table.ids.notice(table.game);
        if (CONFIRMATION.matcher(message).lookingAt()) {
            return true;
        }
        if (message.startsWith("Include your tapped lands")) {
            return false; // a shortcut past the pick that follows
        }
        if (message.matches("Choose order for .* to explore.*")) {
            throw table.session.unsupported("the XMage adapter has no translation for the dialogs for exploring in order");
        }
        if ("Heads or tails?".equals(message)) {
            return table.chances.callHeads();
        }
        if (caller.startsWith("PayCostToAttackBlock") || caller.startsWith("CantAttackYouUnlessPay")
                || Caller.isWithin("declareBlocker") && MANA_PAYMENT.matcher(message).find()) {
            return true; // to declare the creature was to agree to its cost
        }
        if (intent != null && message.startsWith("Pay 2 life instead of ")) {
            boolean withLife = intent.life >= 2;
            intent.life -= withLife ? 2 : 0;
            return withLife;
        }
        if (message.startsWith("Pay 2 life instead of ")
                && (Caller.isWithin("declareAttacker") || Caller.isWithin("declareBlocker"))) {
            throw table.session.unsupported("the XMage adapter can't pay Phyrexian mana to attack or block");
        }
        Matcher repeated = REPEATED_COST.matcher(message);
        if (intent != null && repeated.matches()) {
            if ("1".equals(repeated.group(1))) {
                intent.repeats = table.dialogs.number(player, 0, Integer.MAX_VALUE, repeated.group(2), source);
            }
            boolean again = intent.repeats > 0;
            intent.repeats -= again ? 1 : 0;
            return again;
        }
        if ("DoIfAnyNumberCostPaid".equals(caller)) {
            if (message.endsWith(" 0 times")) {
                payments = table.dialogs.number(player, 0, Integer.MAX_VALUE, message, source);
            }
            return payments-- > 0;
        }
        if (message.contains("you can cast while searching your library")) {
            return table.actions.offer(player, "cast", player.getLibrary().getCards(table.game).stream()
                    .filter(card -> card.getAbilities(table.game)
                            .containsClass(WhileSearchingPlayFromLibraryAbility.class))
                    .map(Card::getId).collect(Collectors.toList()));
        }
        if (message.startsWith("Exile all cards from hand and draw that many")) {
            return table.actions.offer(player, "special", Collections.singleton(source.getSourceId()));
        }
        if (message.startsWith("Change this ")) {
            if (retargeted != source) {
                retargeted = source;
                retargeting = accept(player, "Choose new targets?", source);
            }
            return retargeting;
        }
        if (message.contains("back on top of your library? (otherwise")) {
            return staysOnTop(player, player.getLibrary().getFromTop(table.game).getId(), source);
        }
        if ("PutOnTopOrBottomLibraryTargetEffect".equals(caller)) {
            return staysOnTop(player, source.getFirstTarget(), source);
        }
        if ("SpellskiteEffect".equals(caller)) {
            if (targetsToKeep < 0) {
                targetsToKeep = targetToChange(player, source);
            }
            return targetsToKeep-- == 0;
        }
        if ("TwoChoiceVote".equals(caller)) {
            return namesTheFirst(player, message, first.split(" \\(")[0], second.split(" \\(")[0], source);
        }
        if ("Unlock the left door or the right door?".equals(message)
                && table.game.getCard(source.getFirstTarget()) instanceof SplitCard) {
            SplitCard room = (SplitCard) table.game.getCard(source.getFirstTarget());
            return namesTheFirst(
                    player, message, room.getLeftHalfCard().getName(), room.getRightHalfCard().getName(), source);
        }
        if (ZONE_FIRST.matcher(message).matches()) {
            throw table.session.unsupported("the XMage adapter can't make one pick of the dialogs that begin with \""
                    + Words.plain(message) + "\"");
        }
        boolean isYesOrNo = YES_OR_NO.matcher(caller).matches() || message.endsWith("counter on it or with haste?");
        if (second != null && !NO.matcher(second).lookingAt() && !isYesOrNo) {
            return table.dialogs.mode(player, message, table.ids.sourceOf(source), 2) == 1;
        }
        if (table.actions.isAnnounced() && INVITATION.matcher(message).find()) {
            return true;
        }
        // A case tells optional costs apart by their keywords, which XMage's words can leave out.
        boolean forACost = intent != null && caller.endsWith("Ability");
        return accept(player, forACost ? caller.replace("Ability", ": ") + message : message, source);
    }

    /** At the next priority. */
    void forget() {
        if (payments > 0) {
            throw table.session.refuseAnswer("XMage does not offer to pay that so often");
        }
        retargeted = null;
    }

    private boolean accept(RemotePlayer player, String message, Ability source) {
        Question question = new Question("accept", player, table.ids.sourceOf(source), message);
        question.asksForPayment = MANA_PAYMENT.matcher(message).find();
        question.invitesPlay = table.actions.of(player) == null && INVITATION.matcher(message).find();
        if (isBeyondMeans(player, Words.plain(message), source)) {
            question.between(0, 0);
        }
        JsonObject answer = table.ask(question);
        return answer != null && Json.flag(answer, "yes");
    }

    /** XMage offers every mana cost, though it can tell what mana the player could make. */
    private boolean isBeyondMeans(RemotePlayer player, String message, Ability source) {
        Matcher mana = PLAIN_MANA.matcher(message);
        if (!mana.find() || message.contains(" or ")) {
            return false;
        }
        ManaCosts<ManaCost> cost = new ManaCostsImpl<>(mana.group(1));
        Intent intent = table.actions.of(player, source);
        if (intent == null) {
            return player.getManaAvailable(table.game).stream().noneMatch(cost.getMana()::enough);
        }
        return source instanceof SpellAbility && intent.helpers.isEmpty()
                && !player.canAfford((SpellAbility) source, cost, table.game);
    }

    /** Asked as for a scry: the pick is of what goes to the bottom. */
    private boolean staysOnTop(RemotePlayer player, UUID card, Ability source) {
        List<String> options = Collections.singletonList(table.ids.of(card));
        Question question = new Question("pick", player, table.ids.sourceOf(source), "Put it on the bottom?")
                .options(options).between(0, 1).showing(Collections.singleton(card));
        for (JsonObject answer = table.ask(question); answer != null; answer = table.ask(question)) {
            List<String> picked = Json.texts(answer, "ids");
            if (picked.isEmpty() || picked.equals(options)) {
                return picked.isEmpty();
            }
            table.session.decline("XMage offers only the one card");
        }
        return true;
    }

    /** XMage goes through the targets that it would change, with a yes or no for each. Returns the place of one. */
    private int targetToChange(RemotePlayer player, Ability source) {
        StackObject changed = table.game.getStack().getStackObject(source.getFirstTarget());
        Ability ability = changed.getStackAbility();
        UUID to = source.getSourceId();
        List<String> offered = ability.getModes().getSelectedModes().stream()
                .flatMap(mode -> ability.getModes().get(mode).getTargets().stream())
                .filter(slot -> !slot.contains(to) && slot.canTarget(changed.getControllerId(), to, ability, table.game))
                .flatMap(slot -> slot.getTargets().stream()).map(table.ids::of).collect(Collectors.toList());
        Question question = new Question("pick", player, table.ids.sourceOf(source), "Choose the target to change")
                .options(new LinkedHashSet<>(offered));
        for (JsonObject answer = table.ask(question); answer != null; answer = table.ask(question)) {
            List<String> picked = Json.texts(answer, "ids");
            if (picked.size() == 1 && offered.containsAll(picked)) {
                return offered.indexOf(picked.get(0));
            }
            table.session.decline("XMage wants one of the targets");
        }
        return 0;
    }

    private boolean namesTheFirst(RemotePlayer player, String message, String first, String second, Ability source) {
        Question question = new Question("name", player, table.ids.sourceOf(source), message)
                .options(Arrays.asList(first, second));
        for (JsonObject answer = table.ask(question); answer != null; answer = table.ask(question)) {
            String said = Json.text(answer, "name");
            if (first.equalsIgnoreCase(said) || second.equalsIgnoreCase(said)) {
                return first.equalsIgnoreCase(said);
            }
            table.session.decline("XMage wants one of the two");
        }
        return false;
    }
}
