package mtgconform.xmage;

import java.util.UUID;
import mage.abilities.Ability;
import mage.cards.Card;
import mage.game.Game;
import mage.game.permanent.Permanent;
import mage.game.stack.Spell;
import mage.util.CardUtil;
import mtgconform.kit.IdMap;

/** The protocol's ids for XMage's players and objects. They come out the same in a replay. */
final class Ids extends IdMap<UUID> {
    /** Each face or half of a card is an object of its own in XMage. */
    void add(String id, Card card) {
        add(id, card.getId());
        CardUtil.getObjectParts(card).forEach(part -> alias(id, part));
    }

    /** Names the tokens, copies and abilities that have appeared, oldest first. */
    void notice(Game game) {
        for (Permanent permanent : game.getBattlefield().getAllPermanents()) {
            noticeToken(permanent);
        }
        game.getPermanentsEntering().values().forEach(this::noticeToken);
        game.getStack().descendingIterator().forEachRemaining(object -> {
            if (!(object instanceof Spell)) {
                if (of(object.getId()) == null) {
                    add(makeUp("ability-"), object.getId());
                }
                return;
            }
            Card card = ((Spell) object).getCard().getMainCard();
            noticeCopy(card);
            alias(of(card.getId()), object.getId());
        });
    }

    /** XMage makes a card for each copy, of a spell as of a card. */
    void noticeCopy(Card card) {
        if (of(card.getId()) == null) {
            add(makeUp("copy-"), card.getMainCard());
        }
    }

    private void noticeToken(Permanent permanent) {
        if (of(permanent.getId()) == null) {
            add(makeUp("token-"), permanent.getId());
        }
    }

    String sourceOf(Ability ability) {
        return ability == null ? null : of(ability.getSourceId());
    }
}
