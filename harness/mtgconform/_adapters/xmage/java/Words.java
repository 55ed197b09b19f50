package mtgconform.xmage;

import com.google.common.base.Strings;
import com.google.common.collect.BiMap;
import com.google.common.collect.ImmutableBiMap;
import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mage.Mana;
import mage.ObjectColor;
import mage.abilities.Ability;
import mage.abilities.PlayLandAbility;
import mage.abilities.SpellAbility;
import mage.abilities.keyword.ProtectionAbility;
import mage.constants.ManaType;
import mage.constants.PhaseStep;

/** XMage's vocabulary and texts, in the protocol's terms. */
final class Words {
    static final List<String> COLORS = Arrays.asList("white", "blue", "black", "red", "green");

    private static final Pattern OBJECT_ID = Pattern.compile("object_id='([-0-9a-f]{36})'");
    private static final BiMap<PhaseStep, String> STEPS = ImmutableBiMap.<PhaseStep, String>builder()
            .put(PhaseStep.UNTAP, "untap")
            .put(PhaseStep.UPKEEP, "upkeep")
            .put(PhaseStep.DRAW, "draw")
            .put(PhaseStep.PRECOMBAT_MAIN, "main-1")
            .put(PhaseStep.BEGIN_COMBAT, "begin-combat")
            .put(PhaseStep.DECLARE_ATTACKERS, "attackers")
            .put(PhaseStep.DECLARE_BLOCKERS, "blockers")
            .put(PhaseStep.FIRST_COMBAT_DAMAGE, "first-strike-damage")
            .put(PhaseStep.COMBAT_DAMAGE, "combat-damage")
            .put(PhaseStep.END_COMBAT, "end-combat")
            .put(PhaseStep.POSTCOMBAT_MAIN, "main-2")
            .put(PhaseStep.END_TURN, "end")
            .put(PhaseStep.CLEANUP, "cleanup")
            .build();
    static final BiMap<Character, ManaType> MANA = ImmutableBiMap.<Character, ManaType>builder()
            .put('W', ManaType.WHITE)
            .put('U', ManaType.BLUE)
            .put('B', ManaType.BLACK)
            .put('R', ManaType.RED)
            .put('G', ManaType.GREEN)
            .put('C', ManaType.COLORLESS)
            .build();

    private Words() {}

    static String step(PhaseStep step) {
        return STEPS.get(step);
    }

    static PhaseStep step(String step) {
        return STEPS.inverse().get(step);
    }

    static String lower(Object word) {
        return word.toString().toLowerCase(Locale.ROOT);
    }

    static ObjectColor color(String word) {
        return new ObjectColor(String.valueOf("WUBRG".charAt(COLORS.indexOf(word))));
    }

    static String symbols(Mana mana) {
        StringBuilder symbols = new StringBuilder();
        MANA.forEach((symbol, type) -> symbols.append(Strings.repeat(symbol.toString(), mana.get(type))));
        return symbols.toString();
    }

    static List<ManaType> types(String symbols) {
        return Lists.transform(Lists.charactersOf(symbols.toUpperCase(Locale.ROOT)), MANA::get);
    }

    /** A text without XMage's markup, reminder text and random tags such as `[3fa]`. */
    static String plain(String text) {
        return text.replaceAll("<i>\\(.*?\\)</i>", "").replaceAll("<br/?>", " ").replaceAll("<[^>]*>", "")
                .replaceAll(" \\[[0-9a-f]{3}]", "").replace("&mdash;", "-").trim();
    }

    /** The first object that a text links to, or null. */
    static UUID linked(String text) {
        Matcher link = OBJECT_ID.matcher(text);
        return link.find() ? UUID.fromString(link.group(1)) : null;
    }

    /** Whether it is a keyword, or one of the abilities that stand for no text of the card. */
    static boolean isUnwritten(Ability ability) {
        return ability.getClass().getName().startsWith("mage.abilities.keyword.") || !ability.getRuleVisible()
                || ability instanceof SpellAbility || ability instanceof PlayLandAbility;
    }

    static Set<String> keywords(Iterable<Ability> abilities) {
        Set<String> keywords = new TreeSet<>();
        for (Ability ability : abilities) {
            if (!ability.getClass().getName().startsWith("mage.abilities.keyword.") || !ability.getRuleVisible()) {
                continue;
            }
            String keyword = lower(plain(ability.getRule())).split("-?[{(.:\\d]| ?- |-[a-z]+ ", 2)[0].trim();
            if (ability instanceof ProtectionAbility) {
                for (String quality : keyword.replaceFirst("^protection from ", "").split(",? (and )?from ")) {
                    keywords.add("protection from " + quality);
                }
            } else if (!keyword.isEmpty()) {
                keywords.add(keyword);
            }
        }
        return keywords;
    }
}
