package mtgconform.xmage;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mage.Mana;
import mage.abilities.mana.ActivatedManaAbilityImpl;
import mage.constants.ManaType;
import mage.game.Game;

/** A permanent that can make mana now, going by what XMage says of its abilities. */
final class ManaSource {
    /** For each type of mana that it can make, the ability that does so. */
    final Map<ManaType, ActivatedManaAbilityImpl> makes = new EnumMap<>(ManaType.class);
    final List<ActivatedManaAbilityImpl> abilities;
    /** What it is to make; null while that is open. */
    ManaType planned;
    private final Set<Mana> ways = new HashSet<>();

    ManaSource(Collection<ActivatedManaAbilityImpl> usable, Game game) {
        abilities = new ArrayList<>(usable);
        abilities.sort(Comparator.comparing(ability -> ability.getCosts().size() + ability.getManaCosts().size()));
        for (ActivatedManaAbilityImpl ability : abilities) {
            for (Mana mana : ability.getNetMana(game)) {
                ways.add(mana);
                for (ManaType type : Words.MANA.values()) {
                    if (mana.get(type) > 0 || mana.getAny() > 0 && type != ManaType.COLORLESS) {
                        makes.putIfAbsent(type, ability);
                    }
                }
            }
        }
    }

    /** Two colours at once are no choice. */
    boolean hasAChoice() {
        return makes.size() > 1 && (ways.size() > 1 || ways.iterator().next().getAny() > 0);
    }

    /** Plans a different source for as many of a cost's coloured and colourless symbols as it can. */
    static void plan(List<ManaSource> sources, Mana cost) {
        for (char symbol : Words.symbols(cost).toCharArray()) {
            findSource(Words.MANA.get(symbol), sources, new HashSet<>());
        }
    }

    /** Takes a free source, or one whose own symbol can be moved to another. */
    private static boolean findSource(ManaType type, List<ManaSource> sources, Set<ManaSource> tried) {
        for (boolean free : new boolean[] {true, false}) {
            for (ManaSource source : sources) {
                if (source.makes.containsKey(type) && free == (source.planned == null) && tried.add(source)
                        && (free || findSource(source.planned, sources, tried))) {
                    source.planned = type;
                    return true;
                }
            }
        }
        return false;
    }
}
