package mtgconform.xmage;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import mage.ApprovingObject;
import mage.MageObject;
import mage.abilities.Ability;
import mage.abilities.ActivatedAbility;
import mage.abilities.Mode;
import mage.abilities.Modes;
import mage.abilities.PlayLandAbility;
import mage.abilities.SpellAbility;
import mage.abilities.TriggeredAbility;
import mage.abilities.costs.mana.ManaCost;
import mage.abilities.costs.mana.ManaCosts;
import mage.abilities.mana.ActivatedManaAbilityImpl;
import mage.cards.Card;
import mage.cards.Cards;
import mage.cards.CardsImpl;
import mage.cards.decks.Deck;
import mage.choices.Choice;
import mage.constants.MultiAmountType;
import mage.constants.Outcome;
import mage.constants.RangeOfInfluence;
import mage.game.Game;
import mage.game.draft.Draft;
import mage.game.match.Match;
import mage.game.permanent.Permanent;
import mage.game.tournament.Tournament;
import mage.players.Player;
import mage.players.PlayerImpl;
import mage.players.net.UserData;
import mage.target.Target;
import mage.target.TargetAmount;
import mage.target.TargetCard;
import mage.target.common.TargetCardInLibrary;
import mage.util.CardUtil;
import mage.util.MultiAmountMessage;
import mage.util.RandomUtil;

/**
 * A human seat whose every decision comes over the protocol. It extends XMage's abstract player, not its AI,
 * so a kind of decision that a later XMage adds stops the compiler rather than being made silently.
 *
 * <p>XMage works out what is playable in copies of the game. There the seat gives the answers that XMage's
 * own human seat gives, and asks nobody.
 */
final class RemotePlayer extends PlayerImpl {
    private static final long serialVersionUID = 1L;

    private final transient Table table;

    RemotePlayer(Table table, String name, RangeOfInfluence range) {
        super(name, range);
        this.table = table;
        human = true;
        UserData preferences = UserData.getDefaultUserDataView();
        preferences.setManaPoolAutomaticRestricted(false);
        preferences.setAskMoveToGraveOrder(true);
        setUserData(preferences);
    }

    private RemotePlayer(RemotePlayer player) {
        super(player);
        table = player.table;
    }

    @Override
    public RemotePlayer copy() {
        return new RemotePlayer(this);
    }

    private boolean isAsked(Game game) {
        return !game.isSimulation() && canRespond();
    }

    /** Stops XMage from picking a forced target by itself, in place of the one that an action names. */
    @Override
    public boolean getStrictChooseMode() {
        return true;
    }

    @Override
    public void beginTurn(Game game) {
        if (!game.isSimulation()) {
            table.turn++;
        }
        super.beginTurn(game);
    }

    @Override
    public boolean priority(Game game) {
        passed = false;
        return isAsked(game) && table.actions.priority(this);
    }

    @Override
    public boolean cast(SpellAbility ability, Game game, boolean free, ApprovingObject approver) {
        if (ability == null || !isAsked(game)) {
            return super.cast(ability, game, free, approver);
        }
        return table.actions.playNow(
                this, ability.getSourceId(), "cast", () -> super.cast(ability, game, free, approver));
    }

    @Override
    public boolean playLand(Card card, Game game, boolean ignoreTiming) {
        if (card == null || !isAsked(game)) {
            return super.playLand(card, game, ignoreTiming);
        }
        return table.actions.playNow(this, card.getId(), "play", () -> super.playLand(card, game, ignoreTiming));
    }

    @Override
    public SpellAbility chooseAbilityForCast(Card card, Game game, boolean free) {
        return isAsked(game) ? table.actions.wayToCast(this, card, free) : null;
    }

    @Override
    public ActivatedAbility chooseLandOrSpellAbility(Card card, Game game, boolean free) {
        if (!card.isLand(game)) {
            return chooseAbilityForCast(card, game, free);
        }
        return CardUtil.castStream(card.getAbilities(game), PlayLandAbility.class)
                .filter(ability -> canPlayLand() && isActivePlayer(game)).findFirst().orElse(null);
    }

    @Override
    public boolean playMana(Ability ability, ManaCost unpaid, String prompt, Game game) {
        payManaMode = true;
        try {
            return isAsked(game) && table.payments.pay(this, ability, unpaid);
        } finally {
            payManaMode = false;
        }
    }

    /** Whether XMage thinks that the player could make the mana for a spell, and this much more. */
    boolean canAfford(SpellAbility spell, ManaCosts<ManaCost> more, Game game) {
        Game trial = game.createSimulationForPlayableCalc();
        SpellAbility copy = spell.copy();
        copy.addManaCostsToPay(more);
        trial.getContinuousEffects().costModification(copy, trial);
        return canPayMinimumManaCost(copy, getManaAvailable(trial), trial);
    }

    Collection<ActivatedManaAbilityImpl> usableManaAbilities(MageObject object, Game game) {
        return getUseableManaAbilities(object, game.getState().getZone(object.getId()), game).values();
    }

    @Override
    public boolean choose(Outcome outcome, Target target, Ability source, Game game) {
        return isAsked(game) && table.picks.choose(outcome, this, target, source, null, false);
    }

    @Override
    public boolean choose(Outcome outcome, Target target, Ability source, Game game, Map<String, Serializable> hints) {
        return choose(outcome, target, source, game);
    }

    @Override
    public boolean choose(Outcome outcome, Cards cards, TargetCard target, Ability source, Game game) {
        return isAsked(game) && cards != null && table.picks.choose(outcome, this, target, source, cards, false);
    }

    @Override
    public boolean chooseTarget(Outcome outcome, Target target, Ability source, Game game) {
        return isAsked(game) && table.picks.choose(outcome, this, target, source, null, true);
    }

    @Override
    public boolean chooseTarget(Outcome outcome, Cards cards, TargetCard target, Ability source, Game game) {
        return isAsked(game) && cards != null && table.picks.choose(outcome, this, target, source, cards, true);
    }

    @Override
    public boolean chooseTargetAmount(Outcome outcome, TargetAmount target, Ability source, Game game) {
        return isAsked(game) && table.picks.divide(this, target, source);
    }

    @Override
    public boolean choose(Outcome outcome, Choice choice, Game game) {
        return isAsked(game) && table.dialogs.word(this, choice);
    }

    @Override
    public boolean chooseUse(Outcome outcome, String message, Ability source, Game game) {
        return isAsked(game) && table.offers.choose(this, message, null, null, source);
    }

    @Override
    public boolean chooseUse(
            Outcome outcome, String message, String more, String yes, String no, Ability source, Game game) {
        return isAsked(game) && table.offers.choose(this, message, yes, no, source);
    }

    @Override
    public boolean chooseMulligan(Game game) {
        return isAsked(game) && table.dialogs.mulligan(this);
    }

    @Override
    public boolean choosePile(
            Outcome outcome, String message, List<? extends Card> first, List<? extends Card> second, Game game) {
        return isAsked(game) && table.dialogs.pile(this, message, first, second);
    }

    @Override
    public Mode chooseMode(Modes modes, Ability source, Game game) {
        return isAsked(game) ? table.modes.next(this, modes, source) : null;
    }

    @Override
    public int announceX(int min, int max, String message, Game game, Ability source, boolean isMana) {
        return isAsked(game) ? table.dialogs.announceX(this, min, max, message, source) : min;
    }

    @Override
    public int getAmount(int min, int max, String message, Ability source, Game game) {
        return isAsked(game) ? table.dialogs.number(this, min, max, message, source) : min;
    }

    @Override
    public List<Integer> getMultiAmountWithIndividualConstraints(
            Outcome outcome, List<MultiAmountMessage> lines, int least, int most, MultiAmountType type, Game game) {
        return isAsked(game) ? table.fights.assign(this, lines, least, most, type)
                : MultiAmountType.prepareDefaultValues(lines, least, most);
    }

    @Override
    public int chooseReplacementEffect(Map<String, String> texts, Map<String, MageObject> sources, Game game) {
        return isAsked(game) ? table.orders.firstEffect(this, texts, sources) : 0;
    }

    @Override
    public TriggeredAbility chooseTriggeredAbility(List<TriggeredAbility> abilities, Game game) {
        return isAsked(game) ? table.orders.nextTrigger(this, abilities) : abilities.get(0);
    }

    /** Counts those that XMage has declared already because they must attack, or it might not ask at all. */
    @Override
    public List<Permanent> getAvailableAttackers(Game game) {
        List<Permanent> available = super.getAvailableAttackers(game);
        if (isAsked(game) && table.fights.beforeAttackers()) {
            game.getCombat().getAttackers().forEach(attacker -> available.add(game.getPermanent(attacker)));
        }
        return available;
    }

    @Override
    public void selectAttackers(Game game, UUID attacker) {
        if (isAsked(game)) {
            table.fights.attack(this);
        }
    }

    @Override
    public void selectBlockers(Ability source, Game game, UUID defender) {
        if (isAsked(game)) {
            table.fights.block(this, defender);
        }
    }

    @Override
    public boolean flipCoinResult(Game game) {
        return isScripted("coin", game) ? table.chances.isHeads(this) : super.flipCoinResult(game);
    }

    @Override
    public int rollDieResult(int sides, Game game) {
        return isScripted("die", game) ? table.chances.roll(this, sides) : super.rollDieResult(sides, game);
    }

    @Override
    public Cards discard(int amount, boolean random, boolean forCost, Ability source, Game game) {
        return random && isScripted("random", game)
                ? discard(table.chances.toDiscard(this, amount, source), forCost, source, game)
                : super.discard(amount, random, forCost, source, game);
    }

    private boolean isScripted(String chance, Game game) {
        return isAsked(game) && table.chances.scripted.contains(chance);
    }

    @Override
    public boolean searchLibrary(TargetCardInLibrary target, Ability source, Game game, UUID owner) {
        Player outer = table.searcher;
        table.searcher = this;
        try {
            return super.searchLibrary(target, source, game, owner);
        } finally {
            table.searcher = outer;
        }
    }

    @Override
    public void lookAtCards(String title, Card card, Game game) {
        table.sight.show(Collections.singleton(card.getId()), this);
        super.lookAtCards(title, card, game);
    }

    @Override
    public void lookAtCards(Ability source, String title, Cards cards, Game game) {
        table.sight.show(cards, this);
        super.lookAtCards(source, title, cards, game);
    }

    @Override
    public void revealCards(Ability source, String title, Cards cards, Game game, boolean logged) {
        if (cards != null && !game.isSimulation()) {
            table.players.forEach(player -> table.sight.show(cards, player));
        }
        super.revealCards(source, title, cards, game, logged);
    }

    @Override
    public void shuffleLibrary(Ability source, Game game) {
        if (!game.isSimulation()) {
            table.shuffled.add(getId());
        }
        super.shuffleLibrary(source, game);
    }

    /** Draws a random order from XMage's seeded generator, which XMage does not, so that a replay repeats it. */
    @Override
    public boolean putCardsOnBottomOfLibrary(Cards cards, Game game, Ability source, boolean anyOrder) {
        if (anyOrder) {
            return super.putCardsOnBottomOfLibrary(cards, game, source, true);
        }
        List<UUID> order = new ArrayList<>(cards);
        Collections.shuffle(order, RandomUtil.getRandom());
        order.forEach(card -> super.putCardsOnBottomOfLibrary(
                new CardsImpl(Collections.singleton(card)), game, source, false));
        return true;
    }

    @Override
    public void abort() {
        abort = true;
    }

    @Override
    public void skip() {
        // The client's skip buttons are never pressed.
    }

    @Override
    public void sideboard(Match match, Deck deck) {
        throw new UnsupportedOperationException("sideboarding is not part of a game");
    }

    @Override
    public void construct(Tournament tournament, Deck deck) {
        throw new UnsupportedOperationException("deck building is not part of a game");
    }

    @Override
    public void pickCard(List<Card> cards, Deck deck, Draft draft) {
        throw new UnsupportedOperationException("drafting is not part of a game");
    }
}
