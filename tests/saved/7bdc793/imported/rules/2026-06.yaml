# Rule numbers, and gists in the suite's own words. Where they differ, the official text decides.
format: 1
edition: "2026-06"
effective: "2026-06-19"

previous:
  edition: "2026-04"
  changed: >-
    205.3 205.3g 205.3h 205.3m 505.1b 603.12a 701.44 701.44c 701.50 701.50b 701.50c 701.50e 702.2 702.2e
    702.15 702.15c 702.54 702.54b 702.57 702.57a 702.80 702.80b 702.90 702.90d 702.122 702.142 702.142a
    702.177 702.177a 702.178 702.178a 708.2b 712.16 730.2j 800.4i
  removed: ""
  added: >-
    111.10w 601.5 700.16 701.50e 701.69 701.69a 702.122c 702.193 702.193a 702.193b 702.194 702.194a 702.194b
    702.194c 707.12a
  renumbered:
    "601.5": "601.6"
    "601.5a": "601.6a"
    "601.6": "601.7"
    "601.6a": "601.7a"
    "601.6b": "601.7b"
    "601.7": "601.8"
    "701.50b": "701.50f"
    "701.50c": "701.50b"
    "701.50d": "701.50c"
    "701.50e": "701.50d"
    "702.122c": "702.122d"
    "702.122d": "702.122e"

documented:
  "100.1a":
    gist: "A game is two-player when exactly two players start it."
  "100.1b":
    gist: "A game is multiplayer when three or more start it, and it stays so after players leave."
  "100.2a":
    gist: "A constructed deck has 60 or more cards and at most 4 per English name, basic lands aside; interchangeable names count as one."
  "100.2b":
    gist: "A limited deck has 40 or more cards, taken from the product the player opened and basic lands, with no cap on copies beyond what was opened."
  "100.4":
    gist: "A player may keep a sideboard, extra cards that are not in the deck and can be swapped in between games of a match."
  "100.4a":
    gist: "A constructed sideboard has at most 15 cards, and the cap of four copies counts deck and sideboard together."
  "100.4b":
    gist: "In individual limited play the sideboard is the player's pool minus their deck."
  "100.4c":
    gist: "In Two-Headed Giant limited play the team has one sideboard: its pool minus both decks."
  "100.5":
    gist: "Deck size has no upper limit outside Commander."
  "102.1":
    gist: "Whoever's turn it is is the active player and everyone else is nonactive."
  "102.2":
    gist: "With two players, each one's opponent is the other."
  "102.3":
    gist: "In team games the others on one's team are teammates and everyone on any other team is an opponent."
  "103.1":
    gist: "The game opens with one player picking who starts: in game one a player found by any agreed method, later the previous game's loser, and after a draw whoever picked in the drawn game."
  "103.1a":
    gist: "When teams share turns, a team rather than a player is chosen to start."
  "103.3":
    gist: "Once the starting player is settled, every deck is shuffled, opponents may shuffle or cut it too, and it becomes the library."
  "103.4":
    gist: "Everyone starts at 20 life, unless the variant says otherwise."
  "103.4a":
    gist: "A Two-Headed Giant team starts on a single shared total of 30 life."
  "103.5":
    gist: "Everyone draws 7, then in rounds declares keep or mulligan in turn order. Mulligans happen together: shuffle, draw 7 again and put one card on the bottom per mulligan taken. A keep is final, and so is a hand of none."
  "110.1":
    gist: "Cards and tokens are permanents from entering the battlefield until a rule or effect moves them off it."
  "110.2":
    gist: "A permanent has its card's owner, and always a controller: by default the player it entered under."
  "110.3":
    gist: "A nontoken permanent has the characteristics of its card, as continuous effects change them."
  "110.4a":
    gist: "\"Permanent card\" matches a card with at least one of the six permanent types."
  "110.4c":
    gist: "An object on the battlefield that has lost every permanent type stays there and still counts as a permanent."
  "110.5":
    gist: "A permanent carries four two-valued flags: tapped, flipped, face down and phased out."
  "112.1":
    gist: "A card counts as a spell from the start of casting until it leaves the stack by resolving, being countered or any other way."
  "112.2":
    gist: "A spell always has a controller, by default whoever put it on the stack. Its owner is its card's, or for a copy the player it was put on the stack under."
  "112.3":
    gist: "A spell that is not a copy has the characteristics of its card, as continuous effects change them."
  "112.4":
    gist: "A change that a resolved spell or ability made to a permanent spell's characteristics carries over to the permanent it resolves into."
  "119.1":
    gist: "Starting life is 20 per player, unless the variant says otherwise."
  "119.2":
    gist: "N damage dealt to a player normally lowers their life by N."
  "119.3":
    gist: "Gaining or losing N life from an effect moves the life total up or down by N."
  "119.4":
    gist: "Paying N life (N above 0) needs a life total of at least N, and is a loss of N life."
  "120.8":
    gist: "Zero damage is no damage event: damage triggers stay silent, and effects that add to or redirect damage have nothing to act on."
  "305.1":
    gist: "A land is played from hand in one's own main phase, holding priority, with an empty stack. It is a special action: no spell, no stack entry, no window to respond."
  "305.2":
    gist: "The allowance is one land per own turn, and continuous effects can raise it."
  "305.3":
    gist: "No effect can make a player play a land on another player's turn; that part of the effect is skipped."
  "305.4":
    gist: "A land that an effect puts onto the battlefield was not played and uses none of the land allowance."
  "305.5":
    gist: "On a land's type line every word after the dash is one land type, and there may be several."
  "305.6":
    gist: "Plains, Island, Swamp, Mountain and Forest are the only basic land types; each gives a land a built-in tap ability for W, U, B, R or G respectively, whatever is printed."
  "305.7":
    gist: "Setting a land to basic land type(s) strips its old land types and its own and copied abilities and grants the matching mana abilities, keeping granted abilities, card types and supertypes; adding a type strips nothing."
  "305.8":
    gist: "Whether a land is basic depends solely on the supertype Basic, never on its land types."
  "305.9":
    gist: "A card that is a land plus some other type (artifact land, land creature) is only ever played as a land and is never cast."
  "306.1":
    gist: "A planeswalker is cast from hand in one's own main phase, holding priority, with an empty stack, and it goes on the stack."
  "306.2":
    gist: "A resolved planeswalker spell becomes a permanent controlled by whoever controlled the spell."
  "306.3":
    gist: "Every word after a planeswalker's dash is one planeswalker type, and there may be several."
  "306.5":
    gist: "Nothing but a planeswalker has loyalty."
  "306.5d":
    gist: "A permanent allows one activation per turn across all its loyalty abilities, at sorcery timing."
  "306.6":
    gist: "An attacking creature may be declared against a planeswalker rather than a player."
  "307.1":
    gist: "A sorcery is cast from hand in one's own main phase, holding priority, with an empty stack, and it goes on the stack."
  "307.2":
    gist: "A resolving sorcery carries out its text first and only afterwards moves to the graveyard of its owner."
  "307.3":
    gist: "Every word after a sorcery's dash is one spell type (such as Arcane); there may be several, and instants draw on the same list."
  "307.4":
    gist: "An attempt to put a sorcery onto the battlefield fails and the card stays in the zone it was in."
  "307.5":
    gist: "Sorcery timing for any action is exactly three checks (own main phase, priority, empty stack); having a castable sorcery is irrelevant."
  "308.1":
    gist: "A kindred card always has a second card type, and that type alone decides how it is cast and how it resolves."
  "308.2":
    gist: "The subtypes of a kindred card are creature types, and it may have several."
  "609.7":
    gist: "Some effects act on the damage of a given source; the subrules say how it is chosen and checked."
  "609.7b":
    gist: "A shield limited to sources with some property checks the property again when damage would be dealt; on a mismatch the damage goes through, and a shield that stopped nothing remains."
  "609.7c":
    gist: "A static effect about sources with some property covers matching permanents and also matching sources elsewhere, such as spells."
  "612.2a":
    gist: "A text change that swaps a creature type in a token-making spell or ability applies even though the word also names the token."
  "612.4":
    gist: "A token gets its subtypes and rules text from the effect that made it, and text-changing effects can alter both."
  "614.1":
    gist: "A replacement effect lies in wait for a matching event and swaps all or part of it; whether it applies is decided at each event, not in advance."
  "614.1a":
    gist: "Text using \"instead\" is a replacement effect."
  "614.1c":
    gist: "\"Enters with\", \"as this enters\" and \"enters as\" wordings are replacements: they are already done when the permanent arrives."
  "614.1d":
    gist: "Continuous effects saying how one permanent or a class of objects enters (for instance tapped) are replacements."
  "614.1e":
    gist: "\"As this is turned face up\" wording is a replacement effect, done during the turning with no use of the stack."
  "614.3":
    gist: "A replacement effect may be set up with no matching event in sight, and it stays until consumed or until its duration ends."
  "614.4":
    gist: "A replacement effect must already exist when the event occurs; one created later undoes nothing."
  "614.5":
    gist: "Each replacement effect applies at most once to an event, counting everything that event is turned into."
  "614.6":
    gist: "The original event does not occur and triggers nothing; the substitute event occurs and can trigger abilities, and any impossible part of it is dropped."
  "614.8":
    gist: "A regeneration shield replaces the next destruction this turn with: clear damage, tap, leave combat; triggers on the damage dealt still fire."
  "614.9":
    gist: "Redirection moves the same damage to another battle, creature, planeswalker or player; it does nothing if either end has left the battlefield or the game, or is no longer one of those."
  "614.10":
    gist: "Skipping replaces an event, step, phase or turn with nothing; one already under way cannot be skipped, so the skip waits for the following one."
  "614.10a":
    gist: "Things tied to a skipped step, phase or turn are lost; things tied to the \"next\" one wait for the first that really happens; two skip-next effects skip two occurrences, one each."
  "614.10b":
    gist: "When an effect says to skip a step, phase or turn and then do something, that thing is done first in the next step, phase or turn that really occurs."
  "614.11":
    gist: "Draw replacements work even on an empty library."
  "614.12":
    gist: "To pick entry replacements, view the permanent as it would be on the battlefield, counting earlier entry replacements, its own static abilities and existing continuous effects; its own blanket entry effect does not apply to itself."
  "614.14":
    gist: "An ability that exiles cards by replacement is linked to the same object's ability that mentions the exiled cards, which sees only cards exiled by that replacement; an object gaining the pair keeps the link and mixes it with nothing else."
  "614.15":
    gist: "When a resolving spell or ability replaces part of its own effect, that replacement is applied ahead of all others."
  "615.1a":
    gist: "Text using \"prevent\" is a prevention effect and names the damage that will not be dealt."
  "615.5":
    gist: "A rider on a prevention effect (which may use the amount prevented) happens right after the prevention, with nothing in between."
  "615.7":
    gist: "A \"next N damage\" shield is a pool drained point by point across any number of sources and events; with simultaneous sources the protected player (or the permanent's controller) picks which damage it absorbs, and the excess is dealt."
  "615.10":
    gist: "A static \"prevent N of that damage\" takes N off each applicable damage event, simultaneous ones too, and never runs out."
  "615.11":
    gist: "\"Prevent the next N\" over a group of creatures gives each member its own shield, and membership is fixed at resolution."
  "616.1":
    gist: "The affected player, or the affected object's controller (owner if none), picks among competing replacement and prevention effects, within the order of the subrules; several choosers go in APNAP order."
  "616.2":
    gist: "An event produced by one replacement or prevention effect can be picked up by another that did not match the original event."
  "704.1":
    gist: "State-based actions happen by themselves when their conditions hold, without the stack."
  "704.2":
    gist: "State-based checks run all game long and have no controller, so they never count as something a player's spell or ability did."
  "723.1":
    gist: "Control of a player covers the whole of the next turn they really take, cleanup included, and ends as the following turn begins."
  "723.1a":
    gist: "Of several control effects on the same player only the most recently created one counts; the others are overwritten, not queued."
  "723.1b":
    gist: "A skipped turn does not use up a waiting control effect; it applies to the first turn the player does take."
  "723.2":
    gist: "Word of Command and Opposition Agent give control of a player for a stretch shorter than a turn (resolving the spells involved, or a library search)."
  "723.3":
    gist: "Controlling a player changes who decides and nothing else: objects keep their controllers and the controlled player is still the active player."
  "723.4":
    gist: "Whatever the controlled player may see of objects in the game, both players see; cards outside the game stay hidden from the controlling player."
  "723.5":
    gist: "Every decision that rules or cards give the controlled player (plays, targets, modes, payments, attacks, damage assignment, choices on resolution) is made by the controlling player."
  "723.5a":
    gist: "The controlled player's costs are paid from that player's own cards, mana, life and permanents only."
  "723.6":
    gist: "The controlling player cannot concede for the controlled player, who can still concede at any moment."
  "723.7":
    gist: "The effect granting control may forbid some actions to the controlled player or force others."
  "723.8":
    gist: "The controlling player goes on making their own decisions as well."
  "723.9":
    gist: "A player can end up controlling themselves, and then plays as usual."
  "800.1":
    gist: "The multiplayer rules apply to games that three or more players start."
  "800.4":
    gist: "A multiplayer game can go on after a player leaves it."
  "800.4a":
    gist: "At once when a player leaves, in order: what they own leaves and effects giving them control end; their non-card stack objects vanish; whatever they still control is exiled; priority they held goes to the next remaining player."
  "800.4b":
    gist: "A departed player gains control of no object and no player; a token that would arrive under their control is not made, and anything else stays in the zone it is in."
  "800.4c":
    gist: "When the last effect giving a remaining player control of an object ends and its default controller has left, the object is exiled at once, without waiting for state-based actions."
  "800.4d":
    gist: "Nothing owned by a departed player is created, and triggers they would control, delayed ones included, never reach the stack."
  "800.4e":
    gist: "Creatures attacking a player who has left assign no combat damage to that player."
  "800.4f":
    gist: "A cost that an object asks of a departed player goes unpaid, and nobody decides in their place."
  "800.4i": {}
  "800.4j":
    gist: "A turn whose active player leaves is played to its end without one; where they would get priority, the next player gets it, the stack resolves or the step ends, as fits."
  "800.4m":
    gist: "An effect lasting until a departed player's next turn (or a point in it) ends at the moment that turn would have started, neither sooner nor later."
  "800.4n":
    gist: "A departed player's cards in the ante zone stay in the game."
  "800.4p":
    gist: "In Planechase, just before the planar controller leaves, the role moves on in turn order to the first player who is staying."
  "800.6":
    gist: "In multiplayer a player's first mulligan is free: it puts no card on the bottom and does not count towards the limit. Later ones count as usual."
  "800.7":
    gist: "In multiplayer the starting player does draw on turn one, except in Two-Headed Giant, where the starting team skips that draw step."
  "801.1":
    gist: "Limited range is an option for most multiplayer games and is always on in Emperor."
  "801.2":
    gist: "Range N takes in players up to N seats away on either side and what they control; it bounds spells, abilities, effects, damage, attacks, choices and winning."
  "801.2a":
    gist: "Range is a per-player number (usually 1 or 2), so A can reach B while B cannot reach A."
  "801.2b":
    gist: "A player's range always includes that player."
  "801.2c":
    gist: "Who is in whose range is computed at the start of each turn and is not updated during it, even if someone leaves."
  "801.2d":
    gist: "An object is in range when its controller is, and a battle also when its protector is."
  "801.3":
    gist: "Only opponents in the attacking player's range, their planeswalkers and the battles they protect can be attacked; with no such opponent no attack is possible."
  "801.4":
    gist: "A spell or ability cannot target any player or object beyond its controller's range."
  "801.5a":
    gist: "A player picking an object or player must pick inside their own range; a target picked for another player's ability must be in that player's range as well."
  "801.5b":
    gist: "Range does not restrict a choice among modes or options, even when they mention things the chooser cannot reach."
  "801.5c":
    gist: "If nobody qualified to make an effect's choice is in range of the effect's controller, the nearest qualified player going left from that controller makes it."
  "801.6":
    gist: "A player cannot activate abilities of an out-of-range object, even those open to any player."
  "801.7":
    gist: "An ability triggers only if every object and player in the trigger event is in range of the controller of the ability's source."
  "801.7a":
    gist: "When the event moves an object across the edge of a range, judge range at the moment that kind of trigger normally looks: before the event for leaves-the-battlefield triggers, after it for ordinary ones."
  "801.8":
    gist: "An Aura cannot be on anything beyond its controller's range; if it is, a state-based action sends it to its owner's graveyard."
  "801.9":
    gist: "Equipment and Fortifications cannot be on anything beyond their controller's range; if one is, a state-based action detaches it and it stays on the battlefield."
  "801.10":
    gist: "An effect passes over whatever lies beyond its controller's range and works normally on the rest."
  "801.11":
    gist: "Counts and other queries made by a spell or ability see only objects and events in its controller's range."
  "801.12":
    gist: "The world rule weighs a world permanent only against other world permanents in its own controller's range."
  "801.13":
    gist: "Instructions in a replaced or prevented event that range makes impossible are dropped."
  "801.13a":
    gist: "Any portion that a replacement steers to something beyond the range of the original spell or ability's controller is lost; it does not fall back on the first recipient."
  "801.13b":
    gist: "Prevention that names sources needs the source in its controller's range; prevention that names recipients needs the recipient in range; prevention naming neither needs both."
  "801.14":
    gist: "Under limited range, \"you win the game\" becomes a loss for each opponent in that player's range, and the others play on."
  "801.15":
    gist: "An effect that draws the game does so only for its controller and the players in their range, who leave while the others play on."
  "801.16":
    gist: "An unbreakable mandatory loop is a draw for the controllers of the objects in it and everyone in range of any of them, who leave while the others play on."
  "801.17":
    gist: "Restarting the game ignores range: everyone still playing is in the new game."
  "805.8":
    gist: "When teams share turns, one player's extra or skipped turn, phase or step is the whole team's (once, if one effect names several teammates), and controlling one player means controlling their team."

gists:
  "100.1": "The rules cover every game with at least two players."
  "100.2": "Each player brings a deck, markers for tokens and counters, and a means of tracking life."
  "100.3": "Some cards and casual variants need extra things such as coins, dice or nontraditional cards."
  "103.5c": "In multiplayer and in Brawl, a player's first mulligan is free."
  "103.8b": "In Two-Headed Giant the starting team has no draw step on its first turn."
  "103.8c": "In multiplayer games other than Two-Headed Giant, everyone draws on their first turn."
  "104.3a": "A player may concede whenever they like, and at once leaves and loses."
  "104.3h": "Under limited range, an effect's win is a loss for the opponents in the winner's range, and the game may go on."
  "104.4e": "Under limited range, an effect's draw takes out only its controller and the players in their range."
  "104.4f": "Under limited range, a mandatory loop is a draw only for those who control part of it and the players in their ranges."
  "109.2": "A bare card type or subtype in a card's text means a permanent, unless a zone or a word such as \"card\" or \"spell\" goes with it."
  "109.2a": "\"Card\" with a zone's name means a matching card in that zone."
  "110.2a": "What a player is told to put onto the battlefield enters under that player's control, unless the effect names another."
  "110.2b": "A permanent spell stolen on the stack enters under the thief's control, but its default controller is whoever put the spell on the stack."
  "110.4": "The permanent types are artifact, battle, creature, enchantment, land and planeswalker, never instant or sorcery; kindred depends on its other type."
  "110.5b": "A permanent enters with all four status flags off unless an effect says otherwise."
  "111.3": "A token has exactly the characteristics that its creating effect gave it, as if they were printed."
  "111.4": "A token's name and subtypes come from its creating effect; with no stated name it is called by its subtypes plus \"Token\". Changing one later leaves the other."
  "112.1a": "A spell's copy is a spell, though it has no card."
  "112.1b": "A copy of a card becomes a spell when it is cast."
  "116.2a": "A land play is a special action: by default once in each own turn, in a main phase, holding priority, with an empty stack."
  "119.1a": "A Two-Headed Giant team starts on 30 life."
  "119.4b": "Paying 0 life is legal at any life total, even when life payments are forbidden."
  "120.3a": "Damage to a player is life loss unless its source has infect."
  "120.3b": "Damage to a player from a source with infect gives poison counters."
  "120.3c": "Damage to a planeswalker takes off that many loyalty counters."
  "120.7": "Damage's source is the object dealing it. A chosen source may be a permanent, a spell, a face-up object in the command zone, or an object that the stack or a waiting effect refers to."
  "121.6a": "Draw replacements work even on an empty library."
  "121.6b": "In a multi-card draw, each replacement finishes before the next draw."
  "121.6c": "A follow-up on the drawn card is not applied to cards drawn through a replacement."
  "205.3i": "Lists the land types."
  "205.3k": "Lists the spell types, which instants and sorceries share."
  "205.4c": "Only the supertype Basic makes a land basic."
  "300.2a": "A land with another card type is played as a land and never cast."
  "305.2a": "A land play is legal only while the lands played this turn, however played, are fewer than the total allowed right now."
  "305.2b": "No effect can make a player play a land beyond their allowance; that part of the effect is skipped."
  "306.4": "Planeswalkers that share a type may coexist; they are legendary, and only the legend rule applies."
  "306.5a": "Off the battlefield, a planeswalker's loyalty is the printed number."
  "306.5b": "A planeswalker's starting loyalty counters arrive by a replacement effect."
  "306.5c": "On the battlefield, a planeswalker's loyalty is its count of loyalty counters."
  "306.8": "A planeswalker loses one loyalty counter for each point of damage."
  "306.9": "At 0 loyalty a state-based action sends a planeswalker to its owner's graveyard."
  "308.3": "Cards printed as Tribal are now Kindred."
  "400.4a": "An instant or sorcery card that would be put onto the battlefield stays where it is."
  "400.7a": "Changes that spells and abilities made to a permanent spell's characteristics or controller carry over to the permanent."
  "400.7c": "Prevention of damage from a permanent spell also covers the permanent it resolves into."
  "400.11a": "A sideboard is not in any zone of the game."
  "505.6b": "In each main phase the active player may make a land play that is left, holding priority, with an empty stack; nobody can respond to it."
  "510.1c": "A blocked creature's combat damage goes to its blockers, divided freely by its controller; with no blocker left it assigns none."
  "603.10a": "Some zone-change triggers, leaves-the-battlefield ones among them, look at the game as it was before the event."
  "606.2": "A loyalty symbol in its cost makes an activated ability a loyalty ability."
  "606.3": "Loyalty abilities have sorcery timing, and a permanent allows one a turn, whoever activated it."
  "606.4": "A loyalty ability's cost adds or removes loyalty counters, and effects can change that cost."
  "606.6": "A minus loyalty cost, additional costs included, needs that many counters present."
  "607.2b": "An ability that exiles cards by replacement is linked to the same object's ability that mentions the exiled cards."
  "607.5": "A linked pair gained through one effect stays linked on the new object, and links to nothing else."
  "609.7a": "A source is picked when the effect is created, from permanents, spells, face-up objects in the command zone, and objects that the stack or a waiting effect refers to; it covers combat and other damage, and a picked permanent spell covers the resulting permanent."
  "614.1b": "Text using \"skip\" is a replacement effect that swaps something for nothing."
  "614.7a": "Zero damage is no event, so effects that add to or redirect damage have nothing to replace."
  "614.11a": "In a multi-card draw, each replacement finishes before the next draw."
  "614.11b": "A follow-up on the drawn card is not applied to cards drawn through a replacement."
  "615.1": "A prevention effect lies in wait for matching damage and stops all or part of it; whether it applies is decided at each event, not in advance."
  "615.3": "A prevention effect may be set up with no damage in sight, and it stays until consumed or until its duration ends."
  "615.4": "A prevention effect must already exist when the damage is dealt; one created later undoes nothing."
  "615.6": "Prevented damage does not occur; whatever happens in its place can trigger abilities, and any impossible part of that is dropped."
  "615.9": "A shield against a chosen source with some property checks it again at the damage; on a mismatch the damage goes through and the shield remains."
  "616.1a": "Among competing effects, self-replacements go first."
  "616.1b": "After self-replacements come effects that change who a permanent enters under."
  "616.1c": "After changes of control come effects that make a permanent enter as a copy."
  "616.1d": "After copy effects come effects that make a card enter back face up."
  "616.1e": "When no earlier tier applies, any of the competing effects may be picked."
  "616.1f": "After each effect is applied, the choice is made afresh among those that apply now."
  "616.1g": "An effect on an outer event is applied before one on an event inside it."
  "701.19a": "A resolving spell or ability that regenerates a permanent sets up a shield against its next destruction this turn."
  "704.1a": "A card ability that watches a game state is a triggered ability and no state-based action."
  "704.5i": "A planeswalker at 0 loyalty goes to its owner's graveyard."
  "704.5j": "The legend rule: a player with several legendary permanents of one name keeps one, and the others go to the graveyard."
  "704.5k": "The world rule: only the newest world permanent stays, and none on a tie."
  "704.5m": "An Aura that is attached illegally, or to nothing, goes to its owner's graveyard."
  "704.5n": "An Equipment or Fortification that is attached illegally comes off and stays on the battlefield."
  "723.5b": "Control does not reach decisions outside the game rules or those under tournament rules."
  "800.2": "A multiplayer game is set up with at most one variant and any number of options."
  "800.3": "Multiplayer tournaments add rules of their own, kept in another document."
  "800.4g": "A choice that an object asks of a departed player, other than whether to pay, goes to a player picked by the object's controller, and to another opponent where possible if it was an opponent's choice."
  "800.4h": "A choice that a rule asks of a departed player goes to the next player in turn order."
  "801.5": "Introduces how choices work under limited range."
  "809.3a": "In Emperor, emperors have range 2 and generals range 1."

sections:
  "100":
    title: "General"
    rules: >-
      100.1 100.1a 100.1b 100.2 100.2a 100.2b 100.2c 100.2d 100.3 100.4 100.4a 100.4b 100.4c 100.4d 100.5
      100.6 100.6a 100.6b 100.7
  "101":
    title: "The Magic Golden Rules"
    rules: >-
      101.1 101.2 101.2a 101.3 101.4 101.4a 101.4b 101.4c 101.4d 101.4e
  "102":
    title: "Players"
    rules: >-
      102.1 102.2 102.3 102.4
  "103":
    title: "Starting the Game"
    rules: >-
      103.1 103.1a 103.1b 103.1c 103.2 103.2a 103.2b 103.2c 103.2d 103.2e 103.3 103.3a 103.4 103.4a 103.4b
      103.4c 103.4d 103.4e 103.5 103.5a 103.5b 103.5c 103.5d 103.6 103.6a 103.6b 103.6c 103.7 103.8 103.8a
      103.8b 103.8c
  "104":
    title: "Ending the Game"
    rules: >-
      104.1 104.2 104.2a 104.2b 104.2c 104.2d 104.3 104.3a 104.3b 104.3c 104.3d 104.3e 104.3f 104.3g 104.3h
      104.3i 104.3j 104.3k 104.4 104.4a 104.4b 104.4c 104.4d 104.4e 104.4f 104.4g 104.4h 104.4i 104.5 104.6
  "105":
    title: "Colors"
    rules: >-
      105.1 105.2 105.2a 105.2b 105.2c 105.3 105.4 105.5
  "106":
    title: "Mana"
    rules: >-
      106.1 106.1a 106.1b 106.2 106.3 106.4 106.4a 106.4b 106.5 106.6 106.6a 106.7 106.8 106.9 106.10 106.11
      106.12 106.12a 106.12b 106.13
  "107":
    title: "Numbers and Symbols"
    rules: >-
      107.1 107.1a 107.1b 107.1c 107.2 107.3 107.3a 107.3b 107.3c 107.3d 107.3e 107.3f 107.3g 107.3h 107.3i
      107.3j 107.3k 107.3m 107.3n 107.3p 107.4 107.4a 107.4b 107.4c 107.4d 107.4e 107.4f 107.4g 107.4h 107.5
      107.6 107.7 107.8 107.8a 107.8b 107.9 107.10 107.11 107.12 107.13 107.14 107.15 107.15a 107.15b 107.16
      107.16a 107.17 107.17a 107.18
  "108":
    title: "Cards"
    rules: >-
      108.1 108.2 108.2a 108.2b 108.3 108.3a 108.3b 108.4 108.4a 108.5 108.6
  "109":
    title: "Objects"
    rules: >-
      109.1 109.2 109.2a 109.2b 109.2c 109.2d 109.3 109.4 109.4a 109.4b 109.4c 109.4d 109.4e 109.4f 109.4g
      109.5
  "110":
    title: "Permanents"
    rules: >-
      110.1 110.2 110.2a 110.2b 110.3 110.4 110.4a 110.4b 110.4c 110.5 110.5a 110.5b 110.5c 110.5d
  "111":
    title: "Tokens"
    rules: >-
      111.1 111.2 111.3 111.4 111.5 111.6 111.7 111.8 111.9 111.10 111.10a 111.10b 111.10c 111.10d 111.10e
      111.10f 111.10g 111.10h 111.10i 111.10j 111.10k 111.10m 111.10n 111.10p 111.10q 111.10r 111.10s 111.10t
      111.10u 111.10v 111.10w 111.11 111.12 111.13
  "112":
    title: "Spells"
    rules: >-
      112.1 112.1a 112.1b 112.2 112.2a 112.3 112.4
  "113":
    title: "Abilities"
    rules: >-
      113.1 113.1a 113.1b 113.1c 113.2 113.2a 113.2b 113.2c 113.2d 113.3 113.3a 113.3b 113.3c 113.3d 113.4
      113.5 113.6 113.6a 113.6b 113.6c 113.6d 113.6e 113.6f 113.6g 113.6h 113.6i 113.6j 113.6k 113.6m 113.6n
      113.6p 113.7 113.7a 113.8 113.9 113.10 113.10a 113.10b 113.10c 113.11 113.12
  "114":
    title: "Emblems"
    rules: >-
      114.1 114.2 114.3 114.4 114.5
  "115":
    title: "Targets"
    rules: >-
      115.1 115.1a 115.1b 115.1c 115.1d 115.1e 115.2 115.3 115.4 115.5 115.6 115.7 115.7a 115.7b 115.7c 115.7d
      115.7e 115.7f 115.8 115.9 115.9a 115.9b 115.9c 115.10 115.10a 115.10b
  "116":
    title: "Special Actions"
    rules: >-
      116.1 116.2 116.2a 116.2b 116.2c 116.2d 116.2e 116.2f 116.2g 116.2h 116.2i 116.2j 116.2k 116.2m 116.3
  "117":
    title: "Timing and Priority"
    rules: >-
      117.1 117.1a 117.1b 117.1c 117.1d 117.2 117.2a 117.2b 117.2c 117.2d 117.2e 117.3 117.3a 117.3b 117.3c
      117.3d 117.4 117.5 117.6 117.7
  "118":
    title: "Costs"
    rules: >-
      118.1 118.2 118.3 118.3a 118.3b 118.3c 118.4 118.5 118.5a 118.6 118.6a 118.7 118.7a 118.7b 118.7c 118.7d
      118.7e 118.7f 118.7g 118.8 118.8a 118.8b 118.8c 118.8d 118.9 118.9a 118.9b 118.9c 118.9d 118.10 118.11
      118.12 118.12a 118.12b 118.13 118.13a 118.13b 118.13c 118.14
  "119":
    title: "Life"
    rules: >-
      119.1 119.1a 119.1b 119.1c 119.1d 119.1e 119.2 119.3 119.4 119.4a 119.4b 119.5 119.6 119.7 119.8 119.9
      119.10
  "120":
    title: "Damage"
    rules: >-
      120.1 120.1a 120.2 120.2a 120.2b 120.3 120.3a 120.3b 120.3c 120.3d 120.3e 120.3f 120.3g 120.3h 120.4
      120.4a 120.4b 120.4c 120.4d 120.5 120.6 120.7 120.8 120.9 120.10
  "121":
    title: "Drawing a Card"
    rules: >-
      121.1 121.2 121.2a 121.2b 121.2c 121.2d 121.3 121.3a 121.4 121.5 121.6 121.6a 121.6b 121.6c 121.7 121.8
      121.9
  "122":
    title: "Counters"
    rules: >-
      122.1 122.1a 122.1b 122.1c 122.1d 122.1e 122.1f 122.1g 122.1h 122.1i 122.2 122.3 122.4 122.5 122.6
      122.6a 122.7 122.8 122.9
  "123":
    title: "Stickers"
    rules: >-
      123.1 123.2 123.2a 123.2b 123.2c 123.3 123.3a 123.3b 123.3c 123.3d 123.4 123.5 123.5a 123.5b 123.5c
      123.6 123.6a 123.6b 123.6c 123.6d 123.6e 123.7 123.7a 123.8 123.8a 123.9
  "200":
    title: "General"
    rules: >-
      200.1 200.2 200.3
  "201":
    title: "Name"
    rules: >-
      201.1 201.2 201.2a 201.2b 201.2c 201.3 201.3a 201.3b 201.3c 201.4 201.4a 201.4b 201.4c 201.4d 201.4e
      201.4f 201.4g 201.5 201.5a 201.5b 201.5c 201.6
  "202":
    title: "Mana Cost and Color"
    rules: >-
      202.1 202.1a 202.1b 202.2 202.2a 202.2b 202.2c 202.2d 202.2e 202.2f 202.3 202.3a 202.3b 202.3c 202.3d
      202.3e 202.3f 202.3g 202.4
  "203":
    title: "Illustration"
    rules: >-
      203.1
  "204":
    title: "Color Indicator"
    rules: >-
      204.1 204.2
  "205":
    title: "Type Line"
    rules: >-
      205.1 205.1a 205.1b 205.2 205.2a 205.2b 205.2c 205.3 205.3a 205.3b 205.3c 205.3d 205.3e 205.3f 205.3g
      205.3h 205.3i 205.3j 205.3k 205.3m 205.3n 205.3p 205.3q 205.3r 205.4 205.4a 205.4b 205.4c 205.4d 205.4e
      205.4f 205.4g 205.4h
  "206":
    title: "Expansion Symbol"
    rules: >-
      206.1 206.2 206.3 206.3a 206.3b 206.3c 206.4 206.5
  "207":
    title: "Text Box"
    rules: >-
      207.1 207.2 207.2a 207.2b 207.2c 207.2d 207.3 207.4 207.5
  "208":
    title: "Power/Toughness"
    rules: >-
      208.1 208.2 208.2a 208.2b 208.3 208.3a 208.4 208.4a 208.4b 208.5
  "209":
    title: "Loyalty"
    rules: >-
      209.1 209.2
  "210":
    title: "Defense"
    rules: >-
      210.1
  "211":
    title: "Hand Modifier"
    rules: >-
      211.1
  "212":
    title: "Life Modifier"
    rules: >-
      212.1
  "213":
    title: "Information Below the Text Box"
    rules: >-
      213.1 213.1a 213.1b 213.1c 213.1d 213.1e 213.1f 213.1g
  "300":
    title: "General"
    rules: >-
      300.1 300.2 300.2a 300.2b
  "301":
    title: "Artifacts"
    rules: >-
      301.1 301.2 301.3 301.4 301.5 301.5a 301.5b 301.5c 301.5d 301.5e 301.5f 301.6 301.7 301.7a 301.7b
  "302":
    title: "Creatures"
    rules: >-
      302.1 302.2 302.3 302.4 302.4a 302.4b 302.4c 302.5 302.6 302.7
  "303":
    title: "Enchantments"
    rules: >-
      303.1 303.2 303.3 303.4 303.4a 303.4b 303.4c 303.4d 303.4e 303.4f 303.4g 303.4h 303.4i 303.4j 303.4k
      303.4m 303.5 303.6 303.7 303.7a
  "304":
    title: "Instants"
    rules: >-
      304.1 304.2 304.3 304.4 304.5
  "305":
    title: "Lands"
    rules: >-
      305.1 305.2 305.2a 305.2b 305.3 305.4 305.5 305.6 305.7 305.8 305.9
  "306":
    title: "Planeswalkers"
    rules: >-
      306.1 306.2 306.3 306.4 306.5 306.5a 306.5b 306.5c 306.5d 306.6 306.7 306.8 306.9
  "307":
    title: "Sorceries"
    rules: >-
      307.1 307.2 307.3 307.4 307.5 307.5a
  "308":
    title: "Kindreds"
    rules: >-
      308.1 308.2 308.3
  "309":
    title: "Dungeons"
    rules: >-
      309.1 309.2 309.2a 309.2b 309.2c 309.2d 309.3 309.4 309.4a 309.4b 309.4c 309.5 309.5a 309.5b 309.6 309.7
  "310":
    title: "Battles"
    rules: >-
      310.1 310.2 310.3 310.4 310.4a 310.4b 310.4c 310.5 310.6 310.7 310.8 310.8a 310.8b 310.8c 310.8d 310.8e
      310.8f 310.8g 310.9 310.10 310.11 310.11a 310.11b
  "311":
    title: "Planes"
    rules: >-
      311.1 311.2 311.3 311.4 311.5 311.6 311.7
  "312":
    title: "Phenomena"
    rules: >-
      312.1 312.2 312.3 312.4 312.5 312.6 312.7
  "313":
    title: "Vanguards"
    rules: >-
      313.1 313.2 313.3 313.4 313.5 313.6 313.7
  "314":
    title: "Schemes"
    rules: >-
      314.1 314.2 314.3 314.4 314.5 314.6 314.7
  "315":
    title: "Conspiracies"
    rules: >-
      315.1 315.2 315.3 315.4 315.5 315.5a 315.5b 315.6 315.7
  "400":
    title: "General"
    rules: >-
      400.1 400.2 400.3 400.4 400.4a 400.4b 400.5 400.6 400.7 400.7a 400.7b 400.7c 400.7d 400.7e 400.7f 400.7g
      400.7h 400.7i 400.7j 400.7k 400.7m 400.8 400.9 400.10 400.11 400.11a 400.11b 400.11c 400.12
  "401":
    title: "Library"
    rules: >-
      401.1 401.2 401.3 401.4 401.5 401.6 401.7
  "402":
    title: "Hand"
    rules: >-
      402.1 402.2 402.3
  "403":
    title: "Battlefield"
    rules: >-
      403.1 403.2 403.3 403.4 403.5
  "404":
    title: "Graveyard"
    rules: >-
      404.1 404.2 404.3
  "405":
    title: "Stack"
    rules: >-
      405.1 405.2 405.3 405.4 405.5 405.6 405.6a 405.6b 405.6c 405.6d 405.6e 405.6f 405.6g 405.6h
  "406":
    title: "Exile"
    rules: >-
      406.1 406.2 406.3 406.3a 406.3b 406.4 406.5 406.6 406.7 406.8
  "407":
    title: "Ante"
    rules: >-
      407.1 407.2 407.3 407.4
  "408":
    title: "Command"
    rules: >-
      408.1 408.2 408.3
  "500":
    title: "General"
    rules: >-
      500.1 500.2 500.3 500.4 500.5 500.5a 500.5b 500.6 500.7 500.8 500.9 500.10 500.10a 500.11 500.12
  "501":
    title: "Beginning Phase"
    rules: >-
      501.1
  "502":
    title: "Untap Step"
    rules: >-
      502.1 502.2 502.2a 502.3 502.4
  "503":
    title: "Upkeep Step"
    rules: >-
      503.1 503.1a 503.2
  "504":
    title: "Draw Step"
    rules: >-
      504.1 504.2
  "505":
    title: "Main Phase"
    rules: >-
      505.1 505.1a 505.1b 505.2 505.3 505.4 505.5 505.6 505.6a 505.6b
  "506":
    title: "Combat Phase"
    rules: >-
      506.1 506.2 506.2a 506.2b 506.3 506.3a 506.3b 506.3c 506.3d 506.3e 506.3f 506.3g 506.4 506.4a 506.4b
      506.4c 506.4d 506.4e 506.5 506.6 506.7 506.7a 506.7b 506.7c 506.7d 506.7e 506.7f 506.7g
  "507":
    title: "Beginning of Combat Step"
    rules: >-
      507.1 507.2
  "508":
    title: "Declare Attackers Step"
    rules: >-
      508.1 508.1a 508.1b 508.1c 508.1d 508.1e 508.1f 508.1g 508.1h 508.1i 508.1j 508.1k 508.1m 508.2 508.2a
      508.2b 508.3 508.3a 508.3b 508.3c 508.3d 508.3e 508.3f 508.4 508.4a 508.4b 508.4c 508.4d 508.5 508.5a
      508.6 508.7 508.7a 508.7b 508.7c 508.7d 508.7e 508.8
  "509":
    title: "Declare Blockers Step"
    rules: >-
      509.1 509.1a 509.1b 509.1c 509.1d 509.1e 509.1f 509.1g 509.1h 509.1i 509.2 509.2a 509.3 509.3a 509.3b
      509.3c 509.3d 509.3e 509.3f 509.3g 509.4 509.4a 509.4b
  "510":
    title: "Combat Damage Step"
    rules: >-
      510.1 510.1a 510.1b 510.1c 510.1d 510.1e 510.2 510.3 510.3a 510.4
  "511":
    title: "End of Combat Step"
    rules: >-
      511.1 511.2 511.3
  "512":
    title: "Ending Phase"
    rules: >-
      512.1
  "513":
    title: "End Step"
    rules: >-
      513.1 513.1a 513.2
  "514":
    title: "Cleanup Step"
    rules: >-
      514.1 514.2 514.3 514.3a
  "600":
    title: "General"
    rules: ""
  "601":
    title: "Casting Spells"
    rules: >-
      601.1 601.1a 601.2 601.2a 601.2b 601.2c 601.2d 601.2e 601.2f 601.2g 601.2h 601.2i 601.3 601.3a 601.3b
      601.3c 601.3d 601.3e 601.3f 601.4 601.5 601.6 601.6a 601.7 601.7a 601.7b 601.8
  "602":
    title: "Activating Activated Abilities"
    rules: >-
      602.1 602.1a 602.1b 602.1c 602.1d 602.1e 602.2 602.2a 602.2b 602.3 602.3a 602.3b 602.4 602.5 602.5a
      602.5b 602.5c 602.5d 602.5e
  "603":
    title: "Handling Triggered Abilities"
    rules: >-
      603.1 603.1a 603.1b 603.2 603.2a 603.2b 603.2c 603.2d 603.2e 603.2f 603.2g 603.2h 603.3 603.3a 603.3b
      603.3c 603.3d 603.4 603.5 603.6 603.6a 603.6b 603.6c 603.6d 603.6e 603.7 603.7a 603.7b 603.7c 603.7d
      603.7e 603.7f 603.7g 603.7h 603.8 603.9 603.10 603.10a 603.10b 603.10c 603.10d 603.10e 603.10f 603.10g
      603.11 603.12 603.12a
  "604":
    title: "Handling Static Abilities"
    rules: >-
      604.1 604.2 604.3 604.3a 604.4 604.5 604.6 604.7
  "605":
    title: "Mana Abilities"
    rules: >-
      605.1 605.1a 605.1b 605.2 605.3 605.3a 605.3b 605.3c 605.4 605.4a 605.5 605.5a 605.5b
  "606":
    title: "Loyalty Abilities"
    rules: >-
      606.1 606.2 606.3 606.4 606.5 606.6
  "607":
    title: "Linked Abilities"
    rules: >-
      607.1 607.1a 607.1b 607.1c 607.1d 607.2 607.2a 607.2b 607.2c 607.2d 607.2e 607.2f 607.2g 607.2h 607.2i
      607.2j 607.2k 607.2m 607.2n 607.2p 607.2q 607.3 607.4 607.5 607.5a
  "608":
    title: "Resolving Spells and Abilities"
    rules: >-
      608.1 608.2 608.2a 608.2b 608.2c 608.2d 608.2e 608.2f 608.2g 608.2h 608.2i 608.2j 608.2k 608.2m 608.2n
      608.2p 608.3 608.3a 608.3b 608.3c 608.3d 608.3e 608.3f 608.3g
  "609":
    title: "Effects"
    rules: >-
      609.1 609.2 609.3 609.4 609.4a 609.4b 609.5 609.6 609.7 609.7a 609.7b 609.7c
  "610":
    title: "One-Shot Effects"
    rules: >-
      610.1 610.2 610.3 610.3a 610.3b 610.3c 610.3d 610.4 610.4a 610.4b 610.4c 610.4d 610.5
  "611":
    title: "Continuous Effects"
    rules: >-
      611.1 611.2 611.2a 611.2b 611.2c 611.2d 611.2e 611.2f 611.3 611.3a 611.3b 611.3c 611.3d
  "612":
    title: "Text-Changing Effects"
    rules: >-
      612.1 612.2 612.2a 612.3 612.4 612.5 612.6 612.7 612.8 612.9 612.10
  "613":
    title: "Interaction of Continuous Effects"
    rules: >-
      613.1 613.1a 613.1b 613.1c 613.1d 613.1e 613.1f 613.1g 613.2 613.2a 613.2b 613.2c 613.3 613.4 613.4a
      613.4b 613.4c 613.4d 613.5 613.6 613.7 613.7a 613.7b 613.7c 613.7d 613.7e 613.7f 613.7g 613.7h 613.7i
      613.7j 613.7k 613.7m 613.7n 613.8 613.8a 613.8b 613.8c 613.9 613.10 613.11
  "614":
    title: "Replacement Effects"
    rules: >-
      614.1 614.1a 614.1b 614.1c 614.1d 614.1e 614.2 614.3 614.4 614.5 614.6 614.7 614.7a 614.8 614.9 614.10
      614.10a 614.10b 614.11 614.11a 614.11b 614.12 614.12a 614.12b 614.12c 614.13 614.13a 614.13b 614.13c
      614.14 614.15 614.16 614.17 614.17a 614.17b 614.17c 614.17d
  "615":
    title: "Prevention Effects"
    rules: >-
      615.1 615.1a 615.2 615.3 615.4 615.5 615.6 615.7 615.8 615.9 615.10 615.11 615.12 615.12a 615.13
  "616":
    title: "Interaction of Replacement and/or Prevention Effects"
    rules: >-
      616.1 616.1a 616.1b 616.1c 616.1d 616.1e 616.1f 616.1g 616.2
  "700":
    title: "General"
    rules: >-
      700.1 700.2 700.2a 700.2b 700.2c 700.2d 700.2e 700.2f 700.2g 700.2h 700.2i 700.3 700.3a 700.3b 700.3c
      700.3d 700.4 700.5 700.5a 700.6 700.7 700.8 700.8a 700.8b 700.8c 700.8d 700.9 700.10 700.11 700.12
      700.12a 700.13 700.14 700.15 700.16
  "701":
    title: "Keyword Actions"
    rules: >-
      701.1 701.2 701.2a 701.3 701.3a 701.3b 701.3c 701.3d 701.4 701.4a 701.4b 701.5 701.5a 701.5b 701.6
      701.6a 701.6b 701.7 701.7a 701.7b 701.7c 701.8 701.8a 701.8b 701.8c 701.9 701.9a 701.9b 701.9c 701.10
      701.10a 701.10b 701.10c 701.10d 701.10e 701.10f 701.10g 701.11 701.11a 701.11b 701.11c 701.12 701.12a
      701.12b 701.12c 701.12d 701.12e 701.12f 701.12g 701.12h 701.13 701.13a 701.14 701.14a 701.14b 701.14c
      701.14d 701.15 701.15a 701.15b 701.15c 701.15d 701.16 701.16a 701.17 701.17a 701.17b 701.17c 701.17d
      701.18 701.18a 701.18b 701.18c 701.18d 701.18e 701.19 701.19a 701.19b 701.19c 701.20 701.20a 701.20b
      701.20c 701.20d 701.20e 701.21 701.21a 701.22 701.22a 701.22b 701.22c 701.22d 701.23 701.23a 701.23b
      701.23c 701.23d 701.23e 701.23f 701.23g 701.23h 701.23i 701.23j 701.24 701.24a 701.24b 701.24c 701.24d
      701.24e 701.24f 701.24g 701.25 701.25a 701.25b 701.25c 701.25d 701.26 701.26a 701.26b 701.27 701.27a
      701.27b 701.27c 701.27d 701.27e 701.27f 701.27g 701.28 701.28a 701.28b 701.28c 701.28d 701.28e 701.28f
      701.29 701.29a 701.30 701.30a 701.30b 701.30c 701.30d 701.31 701.31a 701.31b 701.31c 701.31d 701.32
      701.32a 701.32b 701.32c 701.33 701.33a 701.33b 701.34 701.34a 701.34b 701.35 701.35a 701.36 701.36a
      701.36b 701.37 701.37a 701.37b 701.37c 701.38 701.38a 701.38b 701.38c 701.38d 701.39 701.39a 701.40
      701.40a 701.40b 701.40c 701.40d 701.40e 701.40f 701.40g 701.40h 701.41 701.41a 701.42 701.42a 701.42b
      701.42c 701.43 701.43a 701.43b 701.43c 701.43d 701.44 701.44a 701.44b 701.44c 701.44d 701.45 701.45a
      701.46 701.46a 701.47 701.47a 701.47b 701.47c 701.47d 701.48 701.48a 701.49 701.49a 701.49b 701.49c
      701.49d 701.50 701.50a 701.50b 701.50c 701.50d 701.50e 701.50f 701.51 701.51a 701.51b 701.51c 701.52
      701.52a 701.53 701.53a 701.53b 701.54 701.54a 701.54b 701.54c 701.54d 701.54e 701.55 701.55a 701.55b
      701.55c 701.55d 701.56 701.56a 701.57 701.57a 701.57b 701.57c 701.58 701.58a 701.58b 701.58c 701.58d
      701.58e 701.58f 701.58g 701.58h 701.59 701.59a 701.59b 701.59c 701.60 701.60a 701.60b 701.60c 701.60d
      701.61 701.61a 701.62 701.62a 701.62b 701.63 701.63a 701.63b 701.64 701.64a 701.64b 701.65 701.65a
      701.65b 701.66 701.66a 701.66b 701.67 701.67a 701.67b 701.67c 701.68 701.68a 701.68b 701.68c 701.68d
      701.69 701.69a
  "702":
    title: "Keyword Abilities"
    rules: >-
      702.1 702.1a 702.1b 702.1c 702.1d 702.2 702.2a 702.2b 702.2c 702.2d 702.2e 702.2f 702.3 702.3a 702.3b
      702.3c 702.4 702.4a 702.4b 702.4c 702.4d 702.4e 702.5 702.5a 702.5b 702.5c 702.5d 702.6 702.6a 702.6b
      702.6c 702.6d 702.6e 702.7 702.7a 702.7b 702.7c 702.7d 702.8 702.8a 702.8b 702.9 702.9a 702.9b 702.9c
      702.10 702.10a 702.10b 702.10c 702.10d 702.11 702.11a 702.11b 702.11c 702.11d 702.11e 702.11f 702.11g
      702.11h 702.12 702.12a 702.12b 702.12c 702.13 702.13a 702.13b 702.13c 702.14 702.14a 702.14b 702.14c
      702.14d 702.14e 702.15 702.15a 702.15b 702.15c 702.15d 702.15e 702.15f 702.16 702.16a 702.16b 702.16c
      702.16d 702.16e 702.16f 702.16g 702.16h 702.16i 702.16j 702.16k 702.16m 702.16n 702.16p 702.17 702.17a
      702.17b 702.17c 702.18 702.18a 702.18b 702.19 702.19a 702.19b 702.19c 702.19d 702.19e 702.19f 702.19g
      702.20 702.20a 702.20b 702.20c 702.21 702.21a 702.21b 702.22 702.22a 702.22b 702.22c 702.22d 702.22e
      702.22f 702.22g 702.22h 702.22i 702.22j 702.22k 702.22m 702.23 702.23a 702.23b 702.23c 702.24 702.24a
      702.24b 702.25 702.25a 702.25b 702.26 702.26a 702.26b 702.26c 702.26d 702.26e 702.26f 702.26g 702.26h
      702.26i 702.26j 702.26k 702.26m 702.26n 702.26p 702.27 702.27a 702.28 702.28a 702.28b 702.28c 702.29
      702.29a 702.29b 702.29c 702.29d 702.29e 702.29f 702.30 702.30a 702.30b 702.31 702.31a 702.31b 702.31c
      702.32 702.32a 702.33 702.33a 702.33b 702.33c 702.33d 702.33e 702.33f 702.33g 702.33h 702.34 702.34a
      702.35 702.35a 702.35b 702.35c 702.36 702.36a 702.36b 702.36c 702.37 702.37a 702.37b 702.37c 702.37d
      702.37e 702.37f 702.37g 702.38 702.38a 702.38b 702.39 702.39a 702.39b 702.40 702.40a 702.40b 702.41
      702.41a 702.41b 702.42 702.42a 702.42b 702.43 702.43a 702.43b 702.44 702.44a 702.44b 702.44c 702.44d
      702.45 702.45a 702.45b 702.46 702.46a 702.46b 702.47 702.47a 702.47b 702.47c 702.47d 702.47e 702.48
      702.48a 702.48b 702.48c 702.49 702.49a 702.49b 702.49c 702.49d 702.50 702.50a 702.50b 702.51 702.51a
      702.51b 702.51c 702.51d 702.52 702.52a 702.52b 702.53 702.53a 702.53b 702.54 702.54a 702.54b 702.54c
      702.55 702.55a 702.55b 702.55c 702.56 702.56a 702.56b 702.57 702.57a 702.57b 702.58 702.58a 702.58b
      702.59 702.59a 702.60 702.60a 702.60b 702.61 702.61a 702.61b 702.61c 702.62 702.62a 702.62b 702.62c
      702.62d 702.63 702.63a 702.63b 702.63c 702.64 702.64a 702.64b 702.64c 702.65 702.65a 702.65b 702.66
      702.66a 702.66b 702.66c 702.67 702.67a 702.67b 702.67c 702.68 702.68a 702.68b 702.69 702.69a 702.69b
      702.70 702.70a 702.70b 702.71 702.71a 702.72 702.72a 702.72b 702.72c 702.73 702.73a 702.74 702.74a
      702.75 702.75a 702.75b 702.76 702.76a 702.77 702.77a 702.77b 702.78 702.78a 702.78b 702.79 702.79a
      702.80 702.80a 702.80b 702.80c 702.80d 702.81 702.81a 702.82 702.82a 702.82b 702.82c 702.83 702.83a
      702.83b 702.84 702.84a 702.85 702.85a 702.85b 702.85c 702.86 702.86a 702.86b 702.87 702.87a 702.87b
      702.87c 702.88 702.88a 702.88b 702.88c 702.89 702.89a 702.89b 702.90 702.90a 702.90b 702.90c 702.90d
      702.90e 702.90f 702.91 702.91a 702.91b 702.92 702.92a 702.93 702.93a 702.94 702.94a 702.94b 702.95
      702.95a 702.95b 702.95c 702.95d 702.95e 702.96 702.96a 702.96b 702.96c 702.97 702.97a 702.98 702.98a
      702.99 702.99a 702.99b 702.99c 702.100 702.100a 702.100b 702.100c 702.100d 702.101 702.101a 702.101b
      702.102 702.102a 702.102b 702.102c 702.102d 702.103 702.103a 702.103b 702.103c 702.103d 702.103e
      702.103f 702.103g 702.104 702.104a 702.104b 702.105 702.105a 702.105b 702.106 702.106a 702.106b 702.106c
      702.106d 702.106e 702.106f 702.107 702.107a 702.108 702.108a 702.108b 702.109 702.109a 702.110 702.110a
      702.110b 702.111 702.111a 702.111b 702.111c 702.112 702.112a 702.112b 702.112c 702.113 702.113a 702.113b
      702.114 702.114a 702.115 702.115a 702.115b 702.116 702.116a 702.116b 702.117 702.117a 702.118 702.118a
      702.118b 702.118c 702.119 702.119a 702.119b 702.119c 702.120 702.120a 702.121 702.121a 702.121b 702.122
      702.122a 702.122b 702.122c 702.122d 702.122e 702.123 702.123a 702.123b 702.124 702.124a 702.124b
      702.124c 702.124d 702.124e 702.124f 702.124g 702.124h 702.124i 702.124j 702.124k 702.124m 702.124n
      702.125 702.125a 702.125b 702.125c 702.126 702.126a 702.126b 702.126c 702.127 702.127a 702.128 702.128a
      702.128b 702.129 702.129a 702.130 702.130a 702.130b 702.131 702.131a 702.131b 702.131c 702.131d 702.132
      702.132a 702.133 702.133a 702.134 702.134a 702.134b 702.134c 702.135 702.135a 702.135b 702.136 702.136a
      702.136b 702.137 702.137a 702.138 702.138a 702.138b 702.138c 702.138d 702.139 702.139a 702.139b 702.139c
      702.139d 702.140 702.140a 702.140b 702.140c 702.140d 702.140e 702.140f 702.141 702.141a 702.142 702.142a
      702.142b 702.143 702.143a 702.143b 702.143c 702.143d 702.143e 702.143f 702.144 702.144a 702.145 702.145a
      702.145b 702.145c 702.145d 702.145e 702.145f 702.145g 702.146 702.146a 702.146b 702.147 702.147a 702.148
      702.148a 702.148b 702.149 702.149a 702.149b 702.149c 702.150 702.150a 702.151 702.151a 702.151b 702.152
      702.152a 702.152b 702.153 702.153a 702.153b 702.154 702.154a 702.154b 702.154c 702.154d 702.155 702.155a
      702.155b 702.155c 702.156 702.156a 702.157 702.157a 702.157b 702.158 702.158a 702.158b 702.158c 702.158d
      702.158e 702.159 702.159a 702.159b 702.160 702.160a 702.161 702.161a 702.162 702.162a 702.163 702.163a
      702.164 702.164a 702.164b 702.164c 702.165 702.165a 702.165b 702.165c 702.165d 702.166 702.166a 702.166b
      702.166c 702.166d 702.167 702.167a 702.167b 702.167c 702.168 702.168a 702.168b 702.168c 702.168d
      702.168e 702.168f 702.169 702.169a 702.169b 702.169c 702.169d 702.170 702.170a 702.170b 702.170c
      702.170d 702.170e 702.170f 702.171 702.171a 702.171b 702.171c 702.172 702.172a 702.172b 702.173 702.173a
      702.174 702.174a 702.174b 702.174c 702.174d 702.174e 702.174f 702.174g 702.174h 702.174i 702.174j
      702.174k 702.174m 702.175 702.175a 702.175b 702.176 702.176a 702.177 702.177a 702.177b 702.178 702.178a
      702.178b 702.179 702.179a 702.179b 702.179c 702.179d 702.179e 702.179f 702.180 702.180a 702.180b 702.181
      702.181a 702.182 702.182a 702.183 702.183a 702.184 702.184a 702.184b 702.184c 702.185 702.185a 702.185b
      702.185c 702.186 702.186a 702.186b 702.187 702.187a 702.187b 702.187c 702.188 702.188a 702.189 702.189a
      702.189b 702.190 702.190a 702.190b 702.191 702.191a 702.191b 702.192 702.192a 702.193 702.193a 702.193b
      702.194 702.194a 702.194b 702.194c
  "703":
    title: "Turn-Based Actions"
    rules: >-
      703.1 703.1a 703.2 703.3 703.4 703.4a 703.4b 703.4c 703.4d 703.4e 703.4f 703.4g 703.4h 703.4i 703.4j
      703.4k 703.4m 703.4n 703.4p 703.4q
  "704":
    title: "State-Based Actions"
    rules: >-
      704.1 704.1a 704.2 704.3 704.4 704.5 704.5a 704.5b 704.5c 704.5d 704.5e 704.5f 704.5g 704.5h 704.5i
      704.5j 704.5k 704.5m 704.5n 704.5p 704.5q 704.5r 704.5s 704.5t 704.5u 704.5v 704.5w 704.5x 704.5y 704.5z
      704.6 704.6a 704.6b 704.6c 704.6d 704.6e 704.6f 704.7 704.8
  "705":
    title: "Flipping a Coin"
    rules: >-
      705.1 705.2 705.3
  "706":
    title: "Rolling a Die"
    rules: >-
      706.1 706.1a 706.1b 706.2 706.2a 706.2b 706.3 706.3a 706.3b 706.3c 706.4 706.5 706.6 706.7 706.8 706.8a
      706.8b 706.8c
  "707":
    title: "Copying Objects"
    rules: >-
      707.1 707.2 707.2a 707.2b 707.2c 707.3 707.4 707.5 707.6 707.7 707.8 707.8a 707.9 707.9a 707.9b 707.9c
      707.9d 707.9e 707.9f 707.9g 707.10 707.10a 707.10b 707.10c 707.10d 707.10e 707.10f 707.10g 707.11 707.12
      707.12a 707.13 707.14
  "708":
    title: "Face-Down Spells and Permanents"
    rules: >-
      708.1 708.2 708.2a 708.2b 708.3 708.4 708.5 708.6 708.7 708.8 708.9 708.10 708.11 708.12
  "709":
    title: "Split Cards"
    rules: >-
      709.1 709.2 709.3 709.3a 709.3b 709.3c 709.4 709.4a 709.4b 709.4c 709.4d 709.5 709.5a 709.5b 709.5c
      709.5d 709.5e 709.5f 709.5g 709.5h 709.5i 709.5j
  "710":
    title: "Flip Cards"
    rules: >-
      710.1 710.1a 710.1b 710.1c 710.2 710.3 710.4 710.5
  "711":
    title: "Leveler Cards"
    rules: >-
      711.1 711.2 711.2a 711.2b 711.3 711.4 711.5 711.6 711.7
  "712":
    title: "Double-Faced Cards"
    rules: >-
      712.1 712.2 712.2a 712.2b 712.2c 712.3 712.3a 712.3b 712.3c 712.4 712.4a 712.4b 712.4c 712.5 712.5a
      712.5b 712.5c 712.5d 712.5e 712.5f 712.5g 712.6 712.7 712.8 712.8a 712.8b 712.8c 712.8d 712.8e 712.8f
      712.8g 712.9 712.10 712.11 712.11a 712.11b 712.11c 712.11d 712.12 712.13 712.13a 712.14 712.14a 712.14b
      712.14c 712.15 712.15a 712.16 712.17 712.18 712.19 712.20 712.21 712.21a 712.21b 712.21c 712.21d 712.21e
  "713":
    title: "Substitute Cards"
    rules: >-
      713.1 713.2 713.2a 713.2b 713.2c 713.3 713.4 713.5
  "714":
    title: "Saga Cards"
    rules: >-
      714.1 714.1a 714.2 714.2a 714.2b 714.2c 714.2d 714.2e 714.3 714.3a 714.3b 714.3c 714.4
  "715":
    title: "Adventurer Cards"
    rules: >-
      715.1 715.2 715.2a 715.2b 715.2c 715.3 715.3a 715.3b 715.3c 715.3d 715.4 715.5
  "716":
    title: "Class Cards"
    rules: >-
      716.1 716.2 716.2a 716.2b 716.2c 716.2d 716.3 716.4
  "717":
    title: "Attraction Cards"
    rules: >-
      717.1 717.2 717.2a 717.2b 717.3 717.4 717.5 717.6 717.6a
  "718":
    title: "Prototype Cards"
    rules: >-
      718.1 718.2 718.2a 718.3 718.3a 718.3b 718.3c 718.3d 718.4 718.5
  "719":
    title: "Case Cards"
    rules: >-
      719.1 719.2 719.3 719.3a 719.3b 719.3c
  "720":
    title: "Omen Cards"
    rules: >-
      720.1 720.2 720.2a 720.2b 720.2c 720.3 720.3a 720.3b 720.3c 720.3d 720.4 720.5
  "721":
    title: "Station Cards"
    rules: >-
      721.1 721.2 721.2a 721.2b 721.2c 721.3 721.4
  "722":
    title: "Preparation Cards"
    rules: >-
      722.1 722.2 722.2a 722.2b 722.2c 722.3 722.3a 722.3b 722.3c 722.3d 722.4 722.5
  "723":
    title: "Controlling Another Player"
    rules: >-
      723.1 723.1a 723.1b 723.2 723.3 723.4 723.5 723.5a 723.5b 723.6 723.7 723.8 723.9
  "724":
    title: "Ending Turns and Phases"
    rules: >-
      724.1 724.1a 724.1b 724.1c 724.1d 724.1e 724.1f 724.2 724.2a 724.2b 724.2c 724.2d 724.2e 724.2f 724.2g
  "725":
    title: "The Monarch"
    rules: >-
      725.1 725.2 725.3 725.4 725.5
  "726":
    title: "The Initiative"
    rules: >-
      726.1 726.2 726.3 726.4 726.5
  "727":
    title: "Restarting the Game"
    rules: >-
      727.1 727.1a 727.2 727.3 727.4 727.5 727.5a 727.6 727.7
  "728":
    title: "Rad Counters"
    rules: >-
      728.1 728.1a
  "729":
    title: "Subgames"
    rules: >-
      729.1 729.1a 729.1b 729.2 729.2a 729.2b 729.2c 729.3 729.4 729.4a 729.4b 729.5 729.5a 729.5b 729.5c
      729.6
  "730":
    title: "Merging with Permanents"
    rules: >-
      730.1 730.2 730.2a 730.2b 730.2c 730.2d 730.2e 730.2f 730.2g 730.2h 730.2i 730.2j 730.3 730.3a 730.3b
      730.3c 730.3d 730.3e
  "731":
    title: "Day and Night"
    rules: >-
      731.1 731.1a 731.2 731.2a 731.2b 731.2c
  "732":
    title: "Taking Shortcuts"
    rules: >-
      732.1 732.1a 732.1b 732.1c 732.2 732.2a 732.2b 732.2c 732.3 732.4 732.5 732.6
  "733":
    title: "Handling Illegal Actions"
    rules: >-
      733.1 733.2
  "800":
    title: "General"
    rules: >-
      800.1 800.2 800.3 800.4 800.4a 800.4b 800.4c 800.4d 800.4e 800.4f 800.4g 800.4h 800.4i 800.4j 800.4k
      800.4m 800.4n 800.4p 800.5 800.6 800.7
  "801":
    title: "Limited Range of Influence Option"
    rules: >-
      801.1 801.2 801.2a 801.2b 801.2c 801.2d 801.3 801.4 801.5 801.5a 801.5b 801.5c 801.6 801.7 801.7a 801.8
      801.9 801.10 801.11 801.12 801.13 801.13a 801.13b 801.14 801.15 801.16 801.17 801.18
  "802":
    title: "Attack Multiple Players Option"
    rules: >-
      802.1 802.2 802.2a 802.3 802.3a 802.3b 802.4 802.4a 802.4b 802.5
  "803":
    title: "Attack Left and Attack Right Options"
    rules: >-
      803.1 803.1a 803.1b
  "804":
    title: "Deploy Creatures Option"
    rules: >-
      804.1 804.2
  "805":
    title: "Shared Team Turns Option"
    rules: >-
      805.1 805.2 805.3 805.3a 805.3b 805.4 805.4a 805.4b 805.4c 805.4d 805.5 805.5a 805.5b 805.6 805.6a 805.7
      805.8 805.9 805.10 805.10a 805.10b 805.10c 805.10d 805.10e 805.10f
  "806":
    title: "Free-for-All Variant"
    rules: >-
      806.1 806.2 806.2a 806.2b 806.2c 806.3
  "807":
    title: "Grand Melee Variant"
    rules: >-
      807.1 807.2 807.2a 807.2b 807.2c 807.3 807.4 807.4a 807.4b 807.4c 807.4d 807.4e 807.4f 807.4g 807.4h
      807.4i 807.4j 807.5 807.5a 807.5b
  "808":
    title: "Team vs. Team Variant"
    rules: >-
      808.1 808.2 808.3 808.3a 808.3b 808.4 808.5
  "809":
    title: "Emperor Variant"
    rules: >-
      809.1 809.2 809.3 809.3a 809.3b 809.3c 809.4 809.5 809.5a 809.5b 809.5c 809.6 809.6a 809.7
  "810":
    title: "Two-Headed Giant Variant"
    rules: >-
      810.1 810.2 810.3 810.4 810.5 810.6 810.7 810.8 810.8a 810.8b 810.8c 810.8d 810.9 810.9a 810.9b 810.9c
      810.9d 810.9e 810.9f 810.9g 810.9h 810.10 810.10a 810.10b 810.10c 810.10d 810.11
  "811":
    title: "Alternating Teams Variant"
    rules: >-
      811.1 811.2 811.2a 811.2b 811.2c 811.3 811.4 811.5
  "900":
    title: "General"
    rules: >-
      900.1 900.2
  "901":
    title: "Planechase"
    rules: >-
      901.1 901.2 901.3 901.3a 901.4 901.5 901.6 901.7 901.7a 901.8 901.9 901.9a 901.9b 901.9c 901.9d 901.10
      901.10a 901.10b 901.11 901.11a 901.11b 901.11c 901.12 901.12a 901.12b 901.12c 901.12d 901.13 901.14
      901.14a 901.14b 901.15 901.15a 901.15b 901.15c
  "902":
    title: "Vanguard"
    rules: >-
      902.1 902.2 902.3 902.4 902.5 902.5a 902.5b 902.6 902.7
  "903":
    title: "Commander"
    rules: >-
      903.1 903.2 903.3 903.3a 903.3b 903.3c 903.3d 903.3e 903.4 903.4a 903.4b 903.4c 903.4d 903.4e 903.4f
      903.5 903.5a 903.5b 903.5c 903.5d 903.5e 903.6 903.7 903.8 903.9 903.9a 903.9b 903.9c 903.10 903.10a
      903.11 903.11a 903.12 903.12a 903.12b 903.12c 903.12d 903.12e 903.12f 903.12g 903.12h 903.13 903.13a
      903.13b 903.13c 903.13d 903.13e 903.13f 903.13g
  "904":
    title: "Archenemy"
    rules: >-
      904.1 904.2 904.2a 904.2b 904.3 904.4 904.5 904.6 904.7 904.8 904.9 904.10 904.11 904.12 904.12a 904.12b
      904.12c 904.13 904.13a 904.13b 904.13c 904.13d
  "905":
    title: "Conspiracy Draft"
    rules: >-
      905.1 905.1a 905.1b 905.1c 905.1d 905.2 905.2a 905.2b 905.2c 905.3 905.4 905.4a 905.5 905.6
