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
    /** How many different things it can make. Two colours at once are one thing. */
    int ways;

    ManaSource(Collection<ActivatedManaAbilityImpl> usable, Game game) {
        abilities = new ArrayList<>(usable);
        abilities.sort(Comparator.comparing(ability -> ability.getCosts().size() + ability.getManaCosts().size()));
        for (ActivatedManaAbilityImpl ability : abilities) {
            for (Mana mana : ability.getNetMana(game)) {
                ways += mana.getAny() > 0 ? Words.COLORS.size() : 1;
                for (ManaType type : Words.MANA.values()) {
                    if (mana.get(type) > 0 || mana.getAny() > 0 && type != ManaType.COLORLESS) {
                        makes.putIfAbsent(type, ability);
                    }
                }
            }
        }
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
