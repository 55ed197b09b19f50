package mtgconform.xmage;

import com.google.common.collect.Collections2;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import mage.abilities.Ability;
import mage.abilities.Mode;
import mage.abilities.Modes;
import mtgconform.kit.Json;

/** Modes, which the protocol gives all at once and XMage asks for one at a time. */
final class ModeChoices {
    private final Table table;
    private final Deque<Integer> answered = new ArrayDeque<>();

    ModeChoices(Table table) {
        this.table = table;
    }

    /** The next mode, or null for no more. */
    Mode next(RemotePlayer player, Modes modes, Ability source) {
        Map<Integer, Mode> offered = offered(modes, source);
        Intent intent = table.actions.of(player, source);
        boolean given = intent != null && !intent.allModes.isEmpty();
        if (!given && modes.getSelectedModes().isEmpty() && !offered.isEmpty()) {
            ask(player, modes, source, offered.keySet());
        }
        Integer number = (given ? intent.modes : answered).poll();
        if (number != null && !offered.containsKey(number)) {
            String reason = "XMage does not offer mode " + number;
            throw given ? table.session.refuseAction(reason) : table.session.refuseAnswer(reason);
        }
        return number == null ? null : offered.get(number);
    }

    /** The modes that were chosen, by their printed number; none if it is not modal. */
    static List<Integer> chosen(Ability ability) {
        List<UUID> printed = new ArrayList<>(ability.getModes().keySet());
        return printed.size() < 2 ? Collections.emptyList() : ability.getModes().getSelectedModes().stream()
                .map(id -> printed.indexOf(printed.contains(id) ? id : original(ability.getModes(), id)) + 1)
                .sorted().collect(Collectors.toList());
    }

    /** A mode that is chosen again is a copy, with an id of its own. */
    private static UUID original(Modes modes, UUID copy) {
        return (UUID) ((Map<?, ?>) Hidden.read(Modes.class, "selectedDuplicateToOriginalModeRefs", modes)).get(copy);
    }

    /** The same modes as XMage's own dialog lists, by their printed number. */
    private Map<Integer, Mode> offered(Modes modes, Ability source) {
        List<Mode> printed = new ArrayList<>(modes.values());
        Map<Integer, Mode> offered = new TreeMap<>();
        for (Mode mode : modes.getAvailableModes(source, table.game)) {
            if ((modes.isMayChooseSameModeMoreThanOnce() || !modes.getSelectedModes().contains(mode.getId()))
                    && (modes.getMaxPawPrints() == 0
                            || modes.getSelectedPawPrints() + mode.getPawPrintValue() <= modes.getMaxPawPrints())
                    && mode.getTargets().canChoose(source.getControllerId(), source, table.game)) {
                offered.put(printed.indexOf(mode) + 1, mode);
            }
        }
        return offered;
    }

    private void ask(RemotePlayer player, Modes modes, Ability source, Set<Integer> numbers) {
        int least = modes.isMayChooseNone() ? 0 : modes.getMinModes();
        int most = modes.getMaxModes(table.game, source);
        Question question = new Question("mode", player, table.ids.sourceOf(source), "Choose a mode")
                .options(Collections2.transform(numbers, String::valueOf)).between(least, most);
        for (JsonObject answer = table.ask(question); answer != null; answer = table.ask(question)) {
            List<Integer> chosen = Json.list(answer, "modes", JsonElement::getAsInt);
            if (chosen.size() >= least && chosen.size() <= most) {
                answered.addAll(chosen);
                return;
            }
            table.session.decline("XMage wants from " + least + " to " + most + " modes");
        }
    }
}
