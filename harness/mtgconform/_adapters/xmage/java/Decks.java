package mtgconform.xmage;

import java.util.LinkedHashSet;
import java.util.Set;
import mage.cards.Card;
import mage.cards.decks.Constructed;
import mage.cards.decks.Deck;
import mage.deck.Limited;

/** Decks, and XMage's verdict on them. */
final class Decks {
    private Decks() {}

    static Deck empty() {
        return new OrderedDeck();
    }

    /** By the base of all of XMage's constructed formats, which allows every set. */
    static boolean legalInConstructed(Deck deck) {
        return new Constructed("Constructed") {
            private static final long serialVersionUID = 1L;
        }.validate(deck);
    }

    /** XMage checks a limited deck's size, and that with its sideboard it is the pool, basic lands aside. */
    static boolean legalInLimited(Deck deck, Deck pool) {
        return new Limited().validate(deck) && (pool == null || pool.getDeckHash(true) == deck.getDeckHash(true));
    }

    static boolean legalInCommander(Deck deck) {
        return new mage.deck.Commander().validate(deck);
    }

    /** XMage's own deck goes into the library in hash order. */
    private static final class OrderedDeck extends Deck {
        private static final long serialVersionUID = 1L;

        @Override
        public Set<Card> getMaindeckCards() {
            Set<Card> cards = new LinkedHashSet<>(getCards());
            cards.retainAll(super.getMaindeckCards());
            return cards;
        }
    }
}
