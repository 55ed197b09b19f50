package mtgconform.argentum;

import com.wingedsheep.sdk.core.Color;
import com.wingedsheep.sdk.core.CounterType;
import com.wingedsheep.sdk.core.Step;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The protocol's words for Argentum's, and back. */
final class Words {
    private Words() {}

    static String step(Step step) {
        return switch (step) {
            case PRECOMBAT_MAIN -> "main-1";
            case POSTCOMBAT_MAIN -> "main-2";
            case DECLARE_ATTACKERS -> "attackers";
            case DECLARE_BLOCKERS -> "blockers";
            case FIRST_STRIKE_COMBAT_DAMAGE -> "first-strike-damage";
            default -> lower(step).replace(' ', '-');
        };
    }

    static Step step(String word) {
        return List.of(Step.values()).stream().filter(step -> step(step).equals(word)).findFirst().orElseThrow();
    }

    static String counter(CounterType type) {
        if (!type.name().matches("(PLUS|MINUS)_.*")) {
            return lower(type);
        }
        return type.name().replace("PLUS_", "+").replace("MINUS_", "-").replace("ONE", "1").replace("ZERO", "0")
                .replace('_', '/');
    }

    static String keyword(String name) {
        return lower(name.replaceFirst("_(CARDTYPE|SUBTYPE|SUPERTYPE)_(.*?)S?$", "_$2S").replaceFirst("_\\d+$", ""));
    }

    static Set<Color> colors(Collection<String> words) {
        Set<Color> colors = new LinkedHashSet<>();
        words.forEach(word -> colors.add(Color.valueOf(upper(word))));
        return colors;
    }

    /** The name of the colour with that mana symbol; null for colourless. */
    static String colorOf(char symbol) {
        Color color = Color.Companion.fromSymbol(Character.toUpperCase(symbol));
        return color == null ? null : color.name();
    }

    static String lower(Object name) {
        return name.toString().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    static String upper(String word) {
        return word.toUpperCase(Locale.ROOT).replaceAll("[ -]", "_");
    }

    static String capitalized(Object name) {
        return name.toString().charAt(0) + lower(name).substring(1);
    }
}
