package mtgconform.xmage;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import mage.cards.Card;
import mage.cards.CardImpl;
import mage.cards.CardSetInfo;
import mage.cards.ExpansionSet;
import mage.cards.Sets;
import mage.cards.repository.CardInfo;
import mage.cards.repository.CardRepository;

/** XMage's cards by name, read from its sets. A server fills a database with them, which takes minutes. */
final class CardIndex {
    private final Map<String, Supplier<Card>> printings = new HashMap<>();
    private final Set<String> nameable = new HashSet<>();

    CardIndex() {
        List<ExpansionSet> sets = new ArrayList<>(Sets.getInstance().values());
        // A joke or fan set may reuse the name of a real card.
        sets.sort(Comparator.comparing((ExpansionSet set) -> !set.getSetType().isEternalLegal())
                .thenComparing(ExpansionSet::getReleaseDate).thenComparing(ExpansionSet::getCode));
        for (ExpansionSet set : sets) {
            for (ExpansionSet.SetCardInfo info : set.getSetCardInfo()) {
                printings.putIfAbsent(key(info.getName()), () -> CardImpl.createCard(info.getCardClass(),
                        new CardSetInfo(info.getName(), set.getCode(), info.getCardNumber(), info.getRarity())));
            }
        }
        // The protocol names a split card by its first half.
        new TreeMap<>(printings).forEach((name, card) -> printings.putIfAbsent(name.split(" // ")[0], card));
    }

    boolean isEmpty() {
        return printings.isEmpty();
    }

    boolean has(String name) {
        return printings.containsKey(key(name));
    }

    Card create(String name) {
        return printings.get(key(name)).get();
    }

    /**
     * Puts a card in XMage's database, which is where "choose a card name" gets its options. Returns whether
     * that is news.
     */
    boolean makeNameable(String name) {
        if (!has(name) || !nameable.add(key(name))) {
            return false;
        }
        CardRepository database = CardRepository.instance;
        database.saveCards(Collections.singletonList(new CardInfo(create(name))), database.getContentVersionConstant());
        ((Map<?, ?>) Hidden.read(CardRepository.class, "namesQueryCache", null)).clear();
        return true;
    }

    /** XMage spells names without accents. */
    static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("\\p{M}", "").toLowerCase(Locale.ROOT);
    }
}
