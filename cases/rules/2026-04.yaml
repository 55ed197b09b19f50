# Rule numbers, and gists in the suite's own words. Where they differ, the official text decides.
format: 1
edition: "2026-04"
effective: "2026-04-17"

documented:
  "100.1":
    gist: "The rules cover every game with at least two players."
    untestable: "It only states the scope of the rules."
  "100.1a":
    gist: "A game is two-player when exactly two players start it."
  "100.1b":
    gist: "A game is multiplayer when three or more start it, and it stays so after players leave."
  "100.2":
    gist: "Each player brings a deck, markers for tokens and counters, and a means of tracking life."
    untestable: "It is about the physical things needed to play."
  "100.2a":
    gist: "A constructed deck has 60 or more cards and at most 4 per English name, basic lands aside; interchangeable names count as one."
  "100.2b":
    gist: "A limited deck has 40 or more cards, taken from the product the player opened and basic lands, with no cap on copies beyond what was opened."
  "100.2c":
    gist: "Commander has further limits on how a deck is built."
    untestable: "It only points to other rules or sources."
  "100.2d":
    gist: "Some variants add a separate deck of nontraditional cards, built by rules of its own."
    untestable: "It only points to other rules or sources."
  "100.3":
    gist: "Some cards and casual variants need extra things such as coins, dice or nontraditional cards."
    untestable: "It is about the physical things needed to play."
  "100.4":
    gist: "A player may keep a sideboard, extra cards that are not in the deck and can be swapped in between games of a match."
  "100.4a":
    gist: "A constructed sideboard has at most 15 cards, and the cap of four copies counts deck and sideboard together."
  "100.4b":
    gist: "In individual limited play the sideboard is the player's pool minus their deck."
  "100.4c":
    gist: "In Two-Headed Giant limited play the team has one sideboard: its pool minus both decks."
  "100.4d":
    gist: "In limited team variants other than Two-Headed Giant, each unused card belongs to one player's sideboard and stays there."
    untested: true
  "100.5":
    gist: "Deck size has no upper limit outside Commander."
  "100.6":
    gist: "Tournaments add rules of their own, which can bar cards."
    untestable: "It is about tournaments, outside any one game."
  "100.6a":
    gist: "Tournaments are played in matches, usually to two wins for two players and one game for more."
    untestable: "It is about tournaments, outside any one game."
  "100.6b":
    gist: "An online locator lists nearby tournaments."
    untestable: "It is about tournaments, outside any one game."
  "100.7":
    gist: "Playtest, silver-bordered and acorn cards may do things that the rules don't cover."
    untestable: "It only marks some cards as outside the rules."
  "101.1":
    gist: "A card beats a rule that it contradicts, in that one respect only; nothing stops a concession."
  "101.2":
    gist: "Between \"can't\" and \"may\" or \"do\", the \"can't\" wins."
  "101.2a":
    gist: "Gaining and losing abilities is not settled by \"can't\" winning."
  "101.3":
    gist: "Whatever part of an instruction can't be done is skipped."
  "101.4":
    gist: "Simultaneous choices are made in turn order from the active player, and then carried out together."
  "101.4a":
    gist: "Cards chosen from hidden zones by each player may stay hidden, as long as it is clear which were chosen."
    untested: true
  "101.4b":
    gist: "A later chooser knows the earlier choices, hidden cards aside."
    untested: true
  "101.4c":
    gist: "One player's simultaneous choices go in the stated order, or else in an order that they pick."
    untested: true
  "101.4d":
    gist: "If a choice gives an earlier player a new one to make, the round of choices starts again from the active player."
    untested: true
  "101.4e":
    gist: "While the game is being started, the starting player counts as the active one."
  "102.1":
    gist: "Whoever's turn it is is the active player and everyone else is nonactive."
  "102.2":
    gist: "With two players, each one's opponent is the other."
  "102.3":
    gist: "In team games the others on one's team are teammates and everyone on any other team is an opponent."
  "102.4":
    gist: "\"Your team\" is you and your teammates, or just you without teams."
  "103.1":
    gist: "The game opens with one player picking who starts: in game one a player found by any agreed method, later the previous game's loser, and after a draw whoever picked in the drawn game."
  "103.1a":
    gist: "When teams share turns, a team rather than a player is chosen to start."
  "103.1b":
    gist: "In Archenemy the archenemy goes first."
    untested: true
  "103.1c":
    gist: "Power Play overrides the choice of who starts."
    untested: true
  "103.2":
    gist: "Some games have extra setup steps, in a fixed order, once the starting player is known."
    untestable: "It only introduces the rules below it."
  "103.2a":
    gist: "Sideboards and cards that substitutes stand for are put aside; what remains is the starting deck."
  "103.2b":
    gist: "Each player may reveal one companion whose condition their deck meets; it stays outside the game."
    untested: true
  "103.2c":
    gist: "Commanders start face up in the command zone."
  "103.2d":
    gist: "Players with sticker sheets settle on up to three and show them."
    untested: true
  "103.2e":
    gist: "In Conspiracy Draft, players may move conspiracies from sideboard to command zone."
    untested: true
  "103.3":
    gist: "Once the starting player is settled, every deck is shuffled, opponents may shuffle or cut it too, and it becomes the library."
  "103.3a":
    gist: "Supplementary decks are shuffled too."
    untested: true
  "103.4":
    gist: "Everyone starts at 20 life, unless the variant says otherwise."
  "103.4a":
    gist: "A Two-Headed Giant team starts on a single shared total of 30 life."
  "103.4b":
    gist: "A vanguard's life modifier adjusts the starting 20."
    untested: true
  "103.4c":
    gist: "Commander players start on 40 life."
  "103.4d":
    gist: "Brawl starts on 25 life for two players and on 30 for more."
    untested: true
  "103.4e":
    gist: "The archenemy starts on 40 life."
    untested: true
  "103.5":
    gist: "Everyone draws 7, then in rounds declares keep or mulligan in turn order. Mulligans happen together: shuffle, draw 7 again and put one card on the bottom per mulligan taken. A keep is final, and so is a hand of none."
  "103.5a":
    gist: "A vanguard's hand modifier adjusts the starting seven cards."
    untested: true
  "103.5b":
    gist: "An action allowed \"any time you could mulligan\" is taken just before declaring, in any round."
  "103.5c":
    gist: "In multiplayer and in Brawl, a player's first mulligan is free."
  "103.5d":
    gist: "With shared turns, mulligans are declared team by team, and each teammate decides separately."
  "103.6":
    gist: "After mulligans, players use opening-hand abilities in turn order."
  "103.6a":
    gist: "A card that may begin the game on the battlefield is put there from the opening hand."
  "103.6b":
    gist: "A card may be revealed from the opening hand once, and stays shown until the first turn."
  "103.6c":
    gist: "With shared turns, opening-hand actions go team by team."
  "103.7":
    gist: "Planechase starts on the first plane from the starting player's planar deck, passing over phenomena."
    untested: true
  "103.8":
    gist: "Play begins with the starting player's turn."
  "103.8a":
    gist: "With two players, whoever starts has no draw step on turn one."
  "103.8b":
    gist: "In Two-Headed Giant the starting team has no draw step on its first turn."
  "103.8c":
    gist: "In multiplayer games other than Two-Headed Giant, everyone draws on their first turn."
  "104.1":
    gist: "A win, a draw or a restart ends the game at once."
  "104.2":
    gist: "Introduces the ways to win."
    untestable: "It only introduces the rules below it."
  "104.2a":
    gist: "The last player left wins at once, whatever effects say."
  "104.2b":
    gist: "An effect can make a player win."
  "104.2c":
    gist: "The last team left wins, its departed members included."
  "104.2d":
    gist: "An emperor's win is their team's win."
  "104.3":
    gist: "Introduces the ways to lose."
    untestable: "It only introduces the rules below it."
  "104.3a":
    gist: "A player may concede whenever they like, and at once leaves and loses."
  "104.3b":
    gist: "A player at 0 life or less loses at the next check of state-based actions."
  "104.3c":
    gist: "A player told to draw more than their library holds draws what there is, then loses at the next check."
  "104.3d":
    gist: "Ten poison counters lose the game at the next check."
  "104.3e":
    gist: "An effect can make a player lose."
  "104.3f":
    gist: "Winning and losing at the same moment is a loss."
    untested: true
  "104.3g":
    gist: "A team loses once all its members have."
  "104.3h":
    gist: "Under limited range, an effect's win is a loss for the opponents in the winner's range, and the game may go on."
  "104.3i":
    gist: "An emperor's loss is their team's loss."
  "104.3j":
    gist: "In Commander, 21 combat damage from one commander over the game is a loss."
  "104.3k":
    gist: "A judge's penalty can be a game loss."
    untestable: "It is about tournaments, outside any one game."
  "104.4":
    gist: "Introduces the ways to draw."
    untestable: "It only introduces the rules below it."
  "104.4a":
    gist: "The game is drawn when everyone left loses at once."
  "104.4b":
    gist: "An unstoppable loop of mandatory actions draws the game; one with an optional action does not."
  "104.4c":
    gist: "An effect can declare a draw."
  "104.4d":
    gist: "The game is drawn when all the teams left lose at once."
  "104.4e":
    gist: "Under limited range, an effect's draw takes out only its controller and the players in their range."
  "104.4f":
    gist: "Under limited range, a mandatory loop is a draw only for those who control part of it and the players in their ranges."
    untested: true
  "104.4g":
    gist: "A team draws when all its remaining members do."
    untested: true
  "104.4h":
    gist: "An emperor's draw is their team's draw."
  "104.4i":
    gist: "Tournament players may agree to a draw."
    untestable: "It is about tournaments, outside any one game."
  "104.5":
    gist: "A player who loses or draws leaves the game."
  "104.6":
    gist: "Karn Liberated starts a new game for everyone still playing."
  "105.1":
    gist: "The colors are white, blue, black, red and green."
  "105.2":
    gist: "An object has any number of colors, from its mana cost, a color indicator or a defining ability."
  "105.2a":
    gist: "Monocolored means exactly one color."
  "105.2b":
    gist: "Multicolored means at least two colors."
  "105.2c":
    gist: "Colorless means no color at all."
  "105.3":
    gist: "A color given by an effect replaces the old ones unless it is \"in addition\"; effects can also remove all color."
  "105.4":
    gist: "A chosen color is one of the five, never colorless or multicolored."
  "105.5":
    gist: "A color pair is exactly two colors, so there are ten."
    untested: true
  "106.1":
    gist: "Mana is the resource that pays most costs."
    untestable: "It only defines a term."
  "106.1a":
    gist: "Mana comes in the five colors."
  "106.1b":
    gist: "Colorless is the sixth type of mana."
  "106.2":
    gist: "Symbols stand for mana and for mana costs."
    untestable: "It only defines a term."
  "106.3":
    gist: "Mana abilities, other abilities and spells can all add mana; its source is the spell or the ability's source."
  "106.4":
    gist: "Added mana waits in the pool until it is spent or the step or phase ends."
  "106.4a":
    gist: "A player says what mana is left after paying."
    untestable: "It is about what players say to each other."
  "106.4b":
    gist: "A player says what mana they hold when passing priority."
    untestable: "It is about what players say to each other."
  "106.5":
    gist: "Mana of an undefined type is not produced."
  "106.6":
    gist: "Mana can carry restrictions, extra effects or delayed triggers without changing type."
  "106.6a":
    gist: "When a replacement makes more mana, each mana carries the original's restrictions and riders."
  "106.7":
    gist: "What a permanent \"could produce\" is what its abilities would make if they resolved now, costs ignored."
  "106.8":
    gist: "Adding a hybrid symbol adds the half that the player picks."
  "106.9":
    gist: "Adding a Phyrexian symbol adds one mana of its color."
  "106.10":
    gist: "Adding a generic symbol adds that much colorless mana."
  "106.11":
    gist: "Adding snow symbols adds that much colorless mana."
  "106.12":
    gist: "Tapping for mana is using a mana ability that has the tap symbol in its cost."
  "106.12a":
    gist: "\"Tapped for mana\" triggers fire when such an ability resolves and makes mana."
  "106.12b":
    gist: "\"Tapped for mana\" replacements change what such an ability makes."
  "106.13":
    gist: "Drain Power moves mana between pools with its sources and restrictions intact."
  "107.1":
    gist: "The game uses whole numbers only."
  "107.1a":
    gist: "There are no fractions; a card that could make one says how to round."
  "107.1b":
    gist: "Values can be negative and count so in sums, but a negative result of an effect is 0, unless it sets, doubles or triples life, power or toughness."
  "107.1c":
    gist: "\"Any number\" includes zero."
  "107.2":
    gist: "A number that can't be determined is 0."
  "107.3":
    gist: "X is a number that the text defines or, failing that, the controller picks."
  "107.3a":
    gist: "An undefined X in a cost is announced on casting or activating, and holds on the stack."
  "107.3b":
    gist: "X must be 0 when a spell is cast without a cost that includes it."
  "107.3c":
    gist: "An X defined by the text is not chosen, and may change on the stack."
  "107.3d":
    gist: "X in a special action's cost is picked just before paying."
  "107.3e":
    gist: "Text that refers to another object's X uses that object's value."
  "107.3f":
    gist: "An undefined X that is in no cost is picked by the controller when it is needed."
  "107.3g":
    gist: "Off the stack, X in a mana cost is 0."
  "107.3h":
    gist: "When a cost is to pay the mana cost of something other than a spell, its X counts as 0."
  "107.3i":
    gist: "Every X on one object normally has one value."
  "107.3j":
    gist: "X in a gained ability is what that ability defines, or else 0."
    untested: true
  "107.3k":
    gist: "Each activation's X is independent of every other X on the object."
  "107.3m":
    gist: "A permanent's enters abilities use the X of the spell it was, though its own X is 0."
  "107.3n":
    gist: "A delayed trigger uses the X of the spell or ability that set it up."
    untested: true
  "107.3p":
    gist: "Y works as X does."
    untested: true
  "107.4":
    gist: "Lists the mana symbols."
    untestable: "It only lists terms that other rules give meaning to."
  "107.4a":
    gist: "A colored symbol in a cost takes only mana of its color."
  "107.4b":
    gist: "Numbers and X in a cost take mana of any type."
  "107.4c":
    gist: "{C} is one colorless mana, and as a cost takes only that."
  "107.4d":
    gist: "{0} is a cost that takes nothing to pay."
  "107.4e":
    gist: "A hybrid symbol is paid by either half and has the colors of both."
  "107.4f":
    gist: "A Phyrexian symbol is colored, and is paid with its color or 2 life."
  "107.4g":
    gist: "The uncolored Phyrexian symbol in text stands for any Phyrexian mana symbol."
    untested: true
  "107.4h":
    gist: "{S} takes one mana from a snow source, and generic reductions don't lower it."
  "107.5":
    gist: "{T} taps the permanent, which must be untapped and, if a creature, not summoning sick."
  "107.6":
    gist: "{Q} untaps the permanent, which must be tapped and, if a creature, not summoning sick."
  "107.7":
    gist: "A loyalty symbol is a cost of adding or removing that many loyalty counters."
  "107.8":
    gist: "A level symbol is a static ability covering the abilities and size in its band."
  "107.8a":
    gist: "A level range applies while the level counters are within it, ends included."
  "107.8b":
    gist: "An open level applies from that many level counters upward."
  "107.9":
    gist: "The tombstone icon is only a visual aid."
    untestable: "It is about the printed card, and has no effect on play."
  "107.10":
    gist: "The Future Sight type icons are only a visual aid."
    untestable: "It is about the printed card, and has no effect on play."
  "107.11":
    gist: "Describes the Planeswalker symbol of the planar die."
    untestable: "It is about the printed card, and has no effect on play."
  "107.12":
    gist: "Describes the chaos symbol of the planar die."
    untestable: "It is about the printed card, and has no effect on play."
  "107.13":
    gist: "A color indicator, beside the type line, sets a card's colors."
  "107.14":
    gist: "{E} is an energy counter, paid by removing it from oneself."
  "107.15":
    gist: "A Saga's chapter symbols are triggered abilities."
  "107.15a":
    gist: "A chapter triggers when the lore counters go from below its number to at least that."
  "107.15b":
    gist: "Two chapter symbols on one effect are two such abilities."
  "107.16":
    gist: "A class level bar is an activated ability and a static one."
  "107.16a":
    gist: "A Class moves up one level at a time as a sorcery, and keeps the abilities of the levels reached."
  "107.17":
    gist: "{TK} is a ticket counter."
    untested: true
  "107.17a":
    gist: "A ticket cost is paid by removing that many ticket counters."
    untested: true
  "107.18":
    gist: "Pawprints only mark modes, and are no resource."
    untestable: "It only points to other rules or sources."
  "108.1":
    gist: "A card's wording is its Oracle text."
    untestable: "It names the source of card text, which every case takes as given."
  "108.2":
    gist: "\"Card\" means a Magic card, or an object that one represents."
  "108.2a":
    gist: "Traditional cards go in decks; nontraditional ones look different and don't."
    untestable: "It is about the printed card, and has no effect on play."
  "108.2b":
    gist: "A token is never a card."
  "108.3":
    gist: "A card's owner is whoever started with it or brought it into the game."
  "108.3a":
    gist: "With one shared planar deck, the planar controller owns it."
    untested: true
  "108.3b":
    gist: "A sideboard card belongs to the player whose sideboard it started in."
  "108.4":
    gist: "Only a card that is a permanent or a spell has a controller."
  "108.4a":
    gist: "Where a card has no controller, its owner stands in."
  "108.5":
    gist: "Nontraditional cards start only in the command zone and, dungeons aside, can't be brought in later."
    untested: true
  "108.6":
    gist: "Points to the chapter on the parts of a card."
    untestable: "It only points to other rules or sources."
  "109.1":
    gist: "Objects are cards, copies of cards, tokens, spells, permanents, emblems and abilities on the stack."
    untestable: "It only defines a term."
  "109.2":
    gist: "A bare card type or subtype in a card's text means a permanent, unless a zone or a word such as \"card\" or \"spell\" goes with it."
  "109.2a":
    gist: "\"Card\" with a zone's name means a matching card in that zone."
  "109.2b":
    gist: "\"Spell\" in a description means one on the stack."
  "109.2c":
    gist: "\"Source\" in a description means a source in any zone."
  "109.2d":
    gist: "\"This scheme\" is the scheme card that bears the words."
    untested: true
  "109.3":
    gist: "Lists the characteristics; being tapped, targets, owner and controller are not among them."
  "109.4":
    gist: "Outside the stack and the battlefield nothing has a controller, with the listed exceptions."
  "109.4a":
    gist: "A mana ability has the controller it would have on the stack."
  "109.4b":
    gist: "A waiting trigger is controlled by whoever controlled its source when it triggered."
  "109.4c":
    gist: "Whoever gets an emblem is its controller."
  "109.4d":
    gist: "The planar controller controls the face-up plane or phenomenon."
    untested: true
  "109.4e":
    gist: "In Vanguard, owning the vanguard card means controlling it."
    untested: true
  "109.4f":
    gist: "In Archenemy, owning a scheme means controlling it."
    untested: true
  "109.4g":
    gist: "In Conspiracy Draft, owning a conspiracy means controlling it."
    untested: true
  "109.5":
    gist: "\"You\" is the controller, or the owner if there is none; for an ability on the stack it is fixed when activated or triggered."
  "110.1":
    gist: "Cards and tokens are permanents from entering the battlefield until a rule or effect moves them off it."
  "110.2":
    gist: "A permanent has its card's owner, and always a controller: by default the player it entered under."
  "110.2a":
    gist: "What a player is told to put onto the battlefield enters under that player's control, unless the effect names another."
  "110.2b":
    gist: "A permanent spell stolen on the stack enters under the thief's control, but its default controller is whoever put the spell on the stack."
  "110.3":
    gist: "A nontoken permanent has the characteristics of its card, as continuous effects change them."
  "110.4":
    gist: "The permanent types are artifact, battle, creature, enchantment, land and planeswalker, never instant or sorcery; kindred depends on its other type."
  "110.4a":
    gist: "\"Permanent card\" matches a card with at least one of the six permanent types."
  "110.4b":
    gist: "Spells of the five castable permanent types are called permanent spells."
  "110.4c":
    gist: "An object on the battlefield that has lost every permanent type stays there and still counts as a permanent."
  "110.5":
    gist: "A permanent carries four two-valued flags: tapped, flipped, face down and phased out."
  "110.5a":
    gist: "Status is no characteristic, though it can affect them."
  "110.5b":
    gist: "A permanent enters with all four status flags off unless an effect says otherwise."
  "110.5c":
    gist: "A status lasts until something changes it, even while it means nothing."
  "110.5d":
    gist: "Cards off the battlefield have no status."
  "111.1":
    gist: "A token stands for a permanent that has no card."
  "111.2":
    gist: "A token's creator owns it and controls it as it enters."
  "111.3":
    gist: "A token has exactly the characteristics that its creating effect gave it, as if they were printed."
  "111.4":
    gist: "A token's name and subtypes come from its creating effect; with no stated name it is called by its subtypes plus \"Token\". Changing one later leaves the other."
  "111.5":
    gist: "No token is created if it couldn't enter, or would copy an instant or sorcery card."
  "111.6":
    gist: "A token is affected as any permanent of its types is, but is not a card."
  "111.7":
    gist: "A token off the battlefield ceases to exist, after its move has triggered abilities."
  "111.8":
    gist: "Once off the battlefield, a token stays where it is until it vanishes."
  "111.9":
    gist: "\"Create [name], a ...\" makes a token with that name."
  "111.10":
    gist: "Predefined tokens have the listed characteristics, which the effect may alter."
  "111.10a":
    gist: "Treasure: an artifact tapped and sacrificed for one mana of any color."
  "111.10b":
    gist: "Food: an artifact tapped and sacrificed, with {2}, for 3 life."
  "111.10c":
    gist: "Gold: an artifact sacrificed for one mana of any color."
  "111.10d":
    gist: "Walker: a black 2/2 Zombie with that name."
    untested: true
  "111.10e":
    gist: "Shard: an enchantment sacrificed, with {2}, to scry 1 and draw."
  "111.10f":
    gist: "Clue: an artifact sacrificed, with {2}, to draw."
  "111.10g":
    gist: "Blood: an artifact tapped and sacrificed, with {1} and a discard, to draw."
  "111.10h":
    gist: "Powerstone: an artifact that taps for {C}, which can't pay for nonartifact spells."
  "111.10i":
    gist: "Incubator: an artifact that transforms for {2} into a 0/0 Phyrexian artifact creature."
  "111.10j":
    gist: "Cursed Role: an Aura that makes its creature's base size 1/1."
  "111.10k":
    gist: "Monster Role: an Aura that gives +1/+1 and trample."
  "111.10m":
    gist: "Royal Role: an Aura that gives +1/+1 and ward {1}."
  "111.10n":
    gist: "Sorcerer Role: an Aura that gives +1/+1 and scry 1 on attacking."
  "111.10p":
    gist: "Virtuous Role: an Aura that gives +1/+1 per enchantment its controller has."
  "111.10q":
    gist: "Wicked Role: an Aura that gives +1/+1 and costs each opponent 1 life when it goes to the graveyard."
  "111.10r":
    gist: "Young Hero Role: an Aura whose creature gets a +1/+1 counter on attacking with toughness 3 or less."
  "111.10s":
    gist: "Map: an artifact tapped and sacrificed, with {1}, as a sorcery, to have one's creature explore."
  "111.10t":
    gist: "Junk: an artifact tapped and sacrificed, as a sorcery, to exile the top card and allow playing it this turn."
  "111.10u":
    gist: "Lander: an artifact tapped and sacrificed, with {2}, to fetch a basic land tapped."
  "111.10v":
    gist: "Mutagen: an artifact tapped and sacrificed, with {1}, as a sorcery, for a +1/+1 counter on a creature."
  "111.11":
    gist: "A token given only a card's name has that card's characteristics."
  "111.12":
    gist: "Copying an object that doesn't exist makes no token, unless last known information applies."
  "111.13":
    gist: "Copying a permanent spell yields a token on resolution, but nothing \"creates\" that token."
  "112.1":
    gist: "A card counts as a spell from the start of casting until it leaves the stack by resolving, being countered or any other way."
  "112.1a":
    gist: "A spell's copy is a spell, though it has no card."
  "112.1b":
    gist: "A copy of a card becomes a spell when it is cast."
  "112.2":
    gist: "A spell always has a controller, by default whoever put it on the stack. Its owner is its card's, or for a copy the player it was put on the stack under."
  "112.2a":
    gist: "A copy of a card is owned by the player told to make and cast it."
    untested: true
  "112.3":
    gist: "A spell that is not a copy has the characteristics of its card, as continuous effects change them."
  "112.4":
    gist: "A change that a resolved spell or ability made to a permanent spell's characteristics carries over to the permanent it resolves into."
  "113.1":
    gist: "Introduces the three senses of \"ability\"."
    untestable: "It only introduces the rules below it."
  "113.1a":
    gist: "An object's abilities come from its text, its creator or a grant, and generate effects."
  "113.1b":
    gist: "A player has abilities only when effects give them."
  "113.1c":
    gist: "While it waits on the stack, an ability is itself an object."
  "113.2":
    gist: "An ability may affect its own object, other objects or players."
    untestable: "It only defines a term."
  "113.2a":
    gist: "A drawback is an ability too."
  "113.2b":
    gist: "A card's additional or alternative cost is one of its abilities."
  "113.2c":
    gist: "Each paragraph is a separate ability, and several instances of one work independently."
  "113.2d":
    gist: "What an ability does is either done once or lasts."
    untestable: "It only points to other rules or sources."
  "113.3":
    gist: "Introduces the four kinds of ability."
    untestable: "It only introduces the rules below it."
  "113.3a":
    gist: "Spell abilities are the instructions followed as an instant or sorcery resolves."
  "113.3b":
    gist: "An activated ability has a cost, is used with priority, and goes on the stack."
  "113.3c":
    gist: "A triggered ability goes on the stack the next time anyone would get priority after its event."
  "113.3d":
    gist: "A static ability simply applies while its object is in the right zone."
  "113.4":
    gist: "Mana abilities skip the stack, and can sometimes be used without priority."
  "113.5":
    gist: "Loyalty abilities are used at sorcery timing, once per permanent per turn."
  "113.6":
    gist: "Abilities work on the stack for instants and sorceries and on the battlefield for the rest, with the listed exceptions."
  "113.6a":
    gist: "Characteristic-defining abilities work everywhere."
  "113.6b":
    gist: "An ability that names the zones it works in works only there."
  "113.6c":
    gist: "An ability that names zones it doesn't work in works everywhere else."
  "113.6d":
    gist: "An ability that changes its own object's casting cost works on the stack."
  "113.6e":
    gist: "An ability about how its object is played or cast works wherever it could be played or cast from, and on the stack."
  "113.6f":
    gist: "An ability about where its object can be played or cast from works everywhere."
  "113.6g":
    gist: "\"Can't be countered\" and \"can't be copied\" work on the stack."
  "113.6h":
    gist: "An ability about how its object enters works as it enters."
  "113.6i":
    gist: "A ban on counters for the object itself already works as it enters."
  "113.6j":
    gist: "An ability whose cost can't be paid on the battlefield works where it can be."
  "113.6k":
    gist: "A trigger condition that is impossible on the battlefield works wherever it is possible."
  "113.6m":
    gist: "An ability that moves its object out of a zone works only in that zone, unless it first puts or sees it there."
  "113.6n":
    gist: "Deck-building abilities work before the game, but don't change a card's legality in a format."
  "113.6p":
    gist: "Emblems, planes, vanguards, schemes and conspiracies work from the command zone."
  "113.7":
    gist: "An ability's source is the object that it came from."
  "113.7a":
    gist: "An ability on the stack survives its source, and then uses last known information about it."
  "113.8":
    gist: "An ability on the stack is controlled by its activator, or by whoever controlled (else owned) its source when it triggered."
  "113.9":
    gist: "Abilities are not spells: only what counters abilities counters them, and static ones never."
  "113.10":
    gist: "Effects can give abilities and take them away."
  "113.10a":
    gist: "A granted activated ability comes with its activation instructions."
  "113.10b":
    gist: "Losing an ability loses all its instances."
  "113.10c":
    gist: "Between gaining and losing an ability, the latest effect generally wins."
  "113.11":
    gist: "\"Can't have\" removes an ability and stops any grant of it; the rest of a granting effect still applies."
  "113.12":
    gist: "Setting a characteristic or stating a quality grants no ability."
  "114.1":
    gist: "An emblem is a marker in the command zone that carries abilities."
  "114.2":
    gist: "The player who gets an emblem owns and controls it."
  "114.3":
    gist: "An emblem has abilities only: no types, cost or color, and mostly no name."
    untested: true
  "114.4":
    gist: "An emblem's abilities work from the command zone."
  "114.5":
    gist: "An emblem is no card and no permanent."
  "115.1":
    gist: "Targets are declared as a spell or ability goes on the stack, and change only by an effect that says so."
  "115.1a":
    gist: "An instant or sorcery targets if its spell ability says \"target\"; its other abilities don't count."
  "115.1b":
    gist: "An Aura spell targets; the Aura on the battlefield does not."
  "115.1c":
    gist: "An activated ability that says \"target\" picks its targets on activation."
  "115.1d":
    gist: "A triggered ability that says \"target\" picks its targets as it goes on the stack."
  "115.1e":
    gist: "Some keywords target through their own rules, as equip does."
  "115.2":
    gist: "Only permanents can be targeted unless the wording points to a player or another zone."
  "115.3":
    gist: "One word \"target\" can't take the same thing twice, but separate ones can."
  "115.4":
    gist: "\"Any target\" is a creature, player, planeswalker or battle."
  "115.5":
    gist: "A spell or ability can't target itself."
  "115.6":
    gist: "Where zero targets are allowed and chosen, the spell or ability is untargeted."
  "115.7":
    gist: "Effects may change targets or choose new ones."
    untestable: "It only introduces the rules below it."
  "115.7a":
    gist: "Changing targets moves all of them to other legal ones, or none."
  "115.7b":
    gist: "\"Change a target\" moves only one."
  "115.7c":
    gist: "\"Change any targets\" moves as many as the player likes."
    untested: true
  "115.7d":
    gist: "Choosing new targets may leave any as they are, even illegal ones; the changed ones must be legal."
  "115.7e":
    gist: "Only the final set of targets has to be legal."
  "115.7f":
    gist: "A division stays as it was when targets change."
  "115.8":
    gist: "Changing targets never changes modes."
  "115.9":
    gist: "Some objects look at what a spell or ability targets."
    untestable: "It only introduces the rules below it."
  "115.9a":
    gist: "The number of targets is how many choices were made, repeats and illegal ones included."
  "115.9b":
    gist: "\"That targets\" looks at the targets as they are now, ignoring any that have left."
  "115.9c":
    gist: "\"Targets only\" asks whether just one distinct thing was chosen, however often."
  "115.10":
    gist: "What is affected without being targeted is generally chosen on resolution."
  "115.10a":
    gist: "Being affected doesn't make something a target; only the word does."
  "115.10b":
    gist: "\"You\" is not a target."
  "116.1":
    gist: "Special actions are taken with priority and skip the stack."
  "116.2":
    gist: "Introduces the twelve special actions."
    untestable: "It only introduces the rules below it."
  "116.2a":
    gist: "A land play is a special action: by default once in each own turn, in a main phase, holding priority, with an empty stack."
  "116.2b":
    gist: "Unmorphing and the like need only priority, and don't use the stack."
  "116.2c":
    gist: "An action that an effect allows later, such as paying to end it, is a special action."
  "116.2d":
    gist: "Acting to ignore a static ability for a time is a special action."
  "116.2e":
    gist: "Discarding Circling Vultures by its ability is a special action."
  "116.2f":
    gist: "Suspending is a special action, allowed when the card could begin to be cast."
  "116.2g":
    gist: "Paying {3} to take one's companion is a special action, once a game at sorcery timing."
    untested: true
  "116.2h":
    gist: "Foretelling is a special action, allowed with priority on one's own turn."
  "116.2i":
    gist: "The planar die is rolled without the stack, at sorcery timing, for {1} more each time in a turn."
    untested: true
  "116.2j":
    gist: "Turning a conspiracy face up is a special action."
    untested: true
  "116.2k":
    gist: "Plotting is a special action, allowed on one's own turn with an empty stack."
  "116.2m":
    gist: "Unlocking a door by paying its cost is a special action at sorcery timing."
  "116.3":
    gist: "A player keeps priority after a special action."
  "117.1":
    gist: "Acting takes priority, or an instruction to act."
    untested: true
  "117.1a":
    gist: "Instants need only priority; other spells need one's own main phase and an empty stack too."
  "117.1b":
    gist: "Activated abilities need only priority."
  "117.1c":
    gist: "Some special actions need only priority, and others sorcery timing."
  "117.1d":
    gist: "Mana abilities can be used with priority or whenever a mana payment is called for."
  "117.2":
    gist: "Introduces what happens without priority."
    untestable: "It only introduces the rules below it."
  "117.2a":
    gist: "Abilities trigger at any moment, but wait to go on the stack until someone would get priority."
  "117.2b":
    gist: "Static abilities apply all the time, regardless of priority."
  "117.2c":
    gist: "Turn-based actions happen by themselves before anyone gets priority."
  "117.2d":
    gist: "State-based actions happen by themselves before anyone gets priority."
  "117.2e":
    gist: "Nobody has priority during a resolution, even while making choices."
  "117.3":
    gist: "Introduces who gets priority."
    untestable: "It only introduces the rules below it."
  "117.3a":
    gist: "The active player gets priority first in a step, after its actions and triggers; nobody does in untap, or usually in cleanup."
  "117.3b":
    gist: "After anything but a mana ability resolves, the active player gets priority."
  "117.3c":
    gist: "A player who casts, activates or takes a special action with priority gets it back."
  "117.3d":
    gist: "A pass hands priority to the next player in turn order."
  "117.4":
    gist: "When everyone passes in a row, the top of the stack resolves or, with none, the step ends."
  "117.5":
    gist: "Before each priority, state-based actions and then waiting triggers are handled, over and over until none remain."
  "117.6":
    gist: "With shared turns, priority belongs to a team."
  "117.7":
    gist: "A response resolves before what it responds to."
  "118.1":
    gist: "A cost is what must be done or paid to take or stop an action."
  "118.2":
    gist: "A player may use mana abilities whenever a cost asks for mana."
  "118.3":
    gist: "A cost can't be paid without the means to pay all of it."
  "118.3a":
    gist: "Paying mana takes it out of the pool."
  "118.3b":
    gist: "Paying life takes it off the life total."
  "118.3c":
    gist: "Nobody is forced to use mana abilities, even for a mandatory cost."
    untested: true
  "118.4":
    gist: "Costs may contain X."
    untestable: "It only points to other rules or sources."
  "118.5":
    gist: "A cost of {0} takes nothing, but is paid only by choice."
  "118.5a":
    gist: "A {0} spell or ability is still cast or activated in the usual way."
  "118.6":
    gist: "A missing mana cost can't be paid."
  "118.6a":
    gist: "An unpayable cost stays so when raised, but an alternative cost may replace it."
  "118.7":
    gist: "Effects can change or reduce a cost, down to {0}, and paying that counts as paying the original."
  "118.7a":
    gist: "A generic reduction lowers only generic mana."
  "118.7b":
    gist: "A reduction by a type of mana that the cost lacks lowers generic mana."
  "118.7c":
    gist: "A colored reduction beyond that color's share spills into generic mana."
  "118.7d":
    gist: "A colorless reduction beyond the colorless share spills into generic mana."
    untested: true
  "118.7e":
    gist: "For a hybrid reduction the payer picks the half."
    untested: true
  "118.7f":
    gist: "A Phyrexian reduction is one mana of its color."
    untested: true
  "118.7g":
    gist: "A snow reduction lowers generic mana."
    untested: true
  "118.8":
    gist: "An additional cost is paid together with the main cost."
  "118.8a":
    gist: "Any number of additional costs can apply at once."
  "118.8b":
    gist: "An additional cost can be optional."
  "118.8c":
    gist: "\"Cast if able\" doesn't force a spell whose additional cost needs particular hidden cards."
    untested: true
  "118.8d":
    gist: "Additional costs leave the mana cost itself unchanged."
  "118.9":
    gist: "An alternative cost is paid in place of the mana cost."
  "118.9a":
    gist: "A spell takes at most one alternative cost."
  "118.9b":
    gist: "Alternative costs are optional unless the permission to cast demands one."
  "118.9c":
    gist: "An alternative cost leaves the mana cost itself unchanged."
  "118.9d":
    gist: "Additions, increases and reductions apply on top of an alternative cost."
  "118.10":
    gist: "One payment pays for one thing only."
  "118.11":
    gist: "A cost counts as paid even when an effect changes what the payment does."
  "118.12":
    gist: "The action before \"if you do\" is a cost paid on resolution; what counts is choosing or starting to pay, not the outcome."
  "118.12a":
    gist: "\"Unless\" offers the action, and applies the effect if it is not taken."
  "118.12b":
    gist: "After an optional search, \"if you do\" asks only whether the player searched."
  "118.13":
    gist: "Hybrid and Phyrexian symbols can be paid in several ways."
    untestable: "It only introduces the rules below it."
  "118.13a":
    gist: "For a spell or activated ability, how to pay such a symbol is chosen as it is proposed."
  "118.13b":
    gist: "During a resolution, how to pay such a symbol is chosen just before paying."
  "118.13c":
    gist: "For a special action, how to pay such a symbol is chosen just before paying."
    untested: true
  "118.14":
    gist: "\"Mana of any type can be spent\" lets mana count as any color or colorless, for that cost only."
  "119.1":
    gist: "Starting life is 20 per player, unless the variant says otherwise."
  "119.1a":
    gist: "A Two-Headed Giant team starts on 30 life."
  "119.1b":
    gist: "A vanguard's life modifier adjusts the starting 20."
    untested: true
  "119.1c":
    gist: "Commander players start on 40 life."
  "119.1d":
    gist: "Brawl starts on 25 life for two players and on 30 for more."
    untested: true
  "119.1e":
    gist: "The archenemy starts on 40 life."
    untested: true
  "119.2":
    gist: "N damage dealt to a player normally lowers their life by N."
  "119.3":
    gist: "Gaining or losing N life from an effect moves the life total up or down by N."
  "119.4":
    gist: "Paying N life (N above 0) needs a life total of at least N, and is a loss of N life."
  "119.4a":
    gist: "In Two-Headed Giant, life is paid from the team's total, which must cover it."
  "119.4b":
    gist: "Paying 0 life is legal at any life total, even when life payments are forbidden."
  "119.5":
    gist: "Setting a life total is gaining or losing the difference."
  "119.6":
    gist: "State-based actions put out anyone whose life is not above 0."
  "119.7":
    gist: "A player who can't gain life can't go up by an exchange or redistribution, and costs and replacements that need the gain fail."
  "119.8":
    gist: "A player who can't lose life can't go down by an exchange or redistribution, nor pay life."
  "119.9":
    gist: "Life-gain triggers fire once per source, and not for 0 life."
  "119.10":
    gist: "Life-gain replacements apply once per source, and not to 0 life."
  "120.1":
    gist: "Damage is dealt by an object, its source, to players, creatures, planeswalkers and battles."
  "120.1a":
    gist: "No other object can be dealt damage."
    untested: true
  "120.2":
    gist: "Every kind of object is able to deal damage."
  "120.2a":
    gist: "Attackers and blockers deal combat damage equal to their power."
  "120.2b":
    gist: "A spell or ability that causes damage says which object deals it."
  "120.3":
    gist: "What damage does depends on its source and its recipient."
    untestable: "It only introduces the rules below it."
  "120.3a":
    gist: "Damage to a player is life loss unless its source has infect."
  "120.3b":
    gist: "Damage to a player from a source with infect gives poison counters."
  "120.3c":
    gist: "Damage to a planeswalker takes off that many loyalty counters."
  "120.3d":
    gist: "Wither or infect damage to a creature is -1/-1 counters."
  "120.3e":
    gist: "Other damage to a creature is marked on it."
  "120.3f":
    gist: "Lifelink damage also gains its source's controller that much life."
  "120.3g":
    gist: "Combat damage to a player from a toxic creature also gives its toxic value in poison."
  "120.3h":
    gist: "Damage to a battle takes off that many defense counters."
  "120.4":
    gist: "Introduces the four stages of damage."
    untestable: "It only introduces the rules below it."
  "120.4a":
    gist: "First, excess damage is sent elsewhere if the effect says so: what is beyond lethal damage, loyalty or defense."
  "120.4b":
    gist: "Second, damage is dealt after replacement and prevention, and damage triggers fire."
  "120.4c":
    gist: "Third, it becomes its results, which replacements may change."
  "120.4d":
    gist: "Last, all those results happen as one event."
  "120.5":
    gist: "Damage and its source destroy nothing; state-based actions do."
  "120.6":
    gist: "Marked damage stays until cleanup or regeneration, and is lethal once it reaches toughness."
  "120.7":
    gist: "Damage's source is the object dealing it. A chosen source may be a permanent, a spell, a face-up object in the command zone, or an object that the stack or a waiting effect refers to."
  "120.8":
    gist: "Zero damage is no damage event: damage triggers stay silent, and effects that add to or redirect damage have nothing to act on."
  "120.9":
    gist: "\"Damage dealt\" in a trigger counts only the sources that it names."
  "120.10":
    gist: "Excess-damage triggers count what all sources together dealt beyond lethal damage, loyalty or defense."
  "121.1":
    gist: "Drawing moves the library's top card to hand, in the draw step or by a cost or effect."
  "121.2":
    gist: "Several cards are drawn as that many single draws."
  "121.2a":
    gist: "A replacement that looks at how many cards are drawn applies before the single draws."
  "121.2b":
    gist: "Under a limit of one draw a turn, a larger draw is done in part, but can't be chosen or paid as a cost."
  "121.2c":
    gist: "When several players draw, each does all their draws in turn order from the active player."
  "121.2d":
    gist: "With shared turns, the active team draws first, in the order it likes."
  "121.3":
    gist: "An optional draw may be taken from an empty library, but not when drawing is forbidden."
  "121.3a":
    gist: "The same holds when one player chooses for another to draw."
  "121.4":
    gist: "Trying to draw from an empty library loses at the next check."
  "121.5":
    gist: "Moving cards from library to hand without the word \"draw\" is not drawing."
  "121.6":
    gist: "Draws can be replaced."
    untestable: "It only introduces the rules below it."
  "121.6a":
    gist: "Draw replacements work even on an empty library."
  "121.6b":
    gist: "In a multi-card draw, each replacement finishes before the next draw."
  "121.6c":
    gist: "A follow-up on the drawn card is not applied to cards drawn through a replacement."
  "121.7":
    gist: "Draws caused by a replacement or prevention come after the rest of the event."
    untested: true
  "121.8":
    gist: "A card drawn during casting or activating stays face down and blank until that is over."
    untested: true
  "121.9":
    gist: "A player who may reveal a card as they draw it sees it first."
    untested: true
  "122.1":
    gist: "Counters are markers on objects or players, not objects or tokens, and those of one name are alike."
  "122.1a":
    gist: "A +X/+Y or -X/-Y counter changes power and toughness by its numbers."
  "122.1b":
    gist: "A keyword counter gives its keyword."
  "122.1c":
    gist: "A shield counter is removed in place of damage, or of destruction by an effect."
  "122.1d":
    gist: "A stun counter is removed in place of untapping."
  "122.1e":
    gist: "A planeswalker's loyalty is its loyalty counters, and with none it goes to the graveyard."
  "122.1f":
    gist: "Ten poison counters lose the game, and one makes a player poisoned."
  "122.1g":
    gist: "A battle's defense is its defense counters, and with none it goes to the graveyard once its triggers are done."
  "122.1h":
    gist: "A permanent with a finality counter is exiled in place of going to the graveyard."
  "122.1i":
    gist: "Rad counters trigger at the start of their player's first main phase."
  "122.2":
    gist: "Counters vanish when their object changes zones."
  "122.3":
    gist: "+1/+1 and -1/-1 counters on a permanent cancel in pairs."
  "122.4":
    gist: "Counters beyond a permanent's own stated limit are removed."
  "122.5":
    gist: "Moving a counter removes it and puts it on; if either is impossible, neither happens."
  "122.6":
    gist: "Entering with counters counts as having them put on."
  "122.6a":
    gist: "Counters that an object enters with are put on by its controller unless the effect names someone."
  "122.7":
    gist: "An \"Nth counter\" trigger fires when the count goes from below N to N or more."
  "122.8":
    gist: "A trigger that puts a departed object's counters on another makes as many new ones of each kind."
  "122.9":
    gist: "So does an activated ability whose cost sacrificed the object."
    untested: true
  "200.1":
    gist: "Lists the parts of a card."
    untestable: "It is about the printed card, and has no effect on play."
  "200.2":
    gist: "Some of those parts are characteristics."
    untestable: "It only points to other rules or sources."
  "200.3":
    gist: "Tokens and copies have only the parts that are characteristics."
    untestable: "It only defines a term."
  "201.1":
    gist: "The name is at the top left."
    untestable: "It is about the printed card, and has no effect on play."
  "201.2":
    gist: "The English name counts, whatever the printing's language."
    untestable: "Cases name cards in English and have no printings."
  "201.2a":
    gist: "Objects share a name if any one name matches; nameless objects share none."
  "201.2b":
    gist: "Objects have different names only if all are named and no two match."
  "201.2c":
    gist: "An object's name differs from others' if it has one and shares none with them."
    untested: true
  "201.3":
    gist: "Some pairs of English names are treated as one."
    untested: true
  "201.3a":
    gist: "Interchangeable names are the same name for all rules and effects."
    untested: true
  "201.3b":
    gist: "Interchangeable names are the same name for deck building and legality."
    untested: true
  "201.3c":
    gist: "Later printings with an interchangeable name point to the original in their fine print."
    untestable: "It is about the printed card, and has no effect on play."
  "201.4":
    gist: "A chosen card name must be a real card's, not merely a token's."
  "201.4a":
    gist: "A name chosen with a description must fit it by Oracle text."
  "201.4b":
    gist: "For a split card one half is named, and judged by that half."
  "201.4c":
    gist: "A flip card's other name may be chosen, and is judged by the flipped half."
  "201.4d":
    gist: "A back face's name may be chosen, and is judged by that face."
  "201.4e":
    gist: "A melded back face's name may be chosen, and is judged by that face."
    untested: true
  "201.4f":
    gist: "An Adventure's name may be chosen, and is judged by the Adventure."
  "201.4g":
    gist: "Choosing one of several interchangeable names chooses all."
    untested: true
  "201.5":
    gist: "An object's own name in its text means that object alone, even if renamed."
  "201.5a":
    gist: "A granted ability that names its granter means that very object."
  "201.5b":
    gist: "When another object gains a self-naming ability, the name means the new holder."
  "201.5c":
    gist: "A shortened name in a card's text stands for the full one."
  "201.6":
    gist: "A promotional alternate name has no effect; the Oracle name counts."
    untestable: "It is about the printed card, and has no effect on play."
  "202.1":
    gist: "Says where a card prints its mana cost."
    untestable: "It is about the printed card, and has no effect on play."
  "202.1a":
    gist: "A mana cost is paid by matching its colored and colorless symbols and covering the generic part."
  "202.1b":
    gist: "Lands, most tokens and some other objects have no mana cost, which can't be paid."
  "202.2":
    gist: "An object's colors are those of its mana cost's symbols."
  "202.2a":
    gist: "W, U, B, R and G stand for white, blue, black, red and green."
  "202.2b":
    gist: "With no colored symbol in its cost an object is colorless."
  "202.2c":
    gist: "With symbols of several colors an object has them all."
  "202.2d":
    gist: "Hybrid and Phyrexian symbols give all their colors."
  "202.2e":
    gist: "A color indicator gives its colors."
  "202.2f":
    gist: "Effects can change, add or remove color."
  "202.3":
    gist: "Mana value is the total mana in the mana cost."
  "202.3a":
    gist: "With no mana cost the mana value is 0, back faces and melded permanents aside."
  "202.3b":
    gist: "A nonmodal back face has its front's mana value, but a copy of it has 0."
  "202.3c":
    gist: "A melded permanent has the sum of its fronts' mana values, but a copy of it has 0."
    untested: true
  "202.3d":
    gist: "A split card counts both halves, except on the stack, where only what was cast counts."
  "202.3e":
    gist: "X counts as chosen on the stack and as 0 elsewhere."
  "202.3f":
    gist: "A hybrid symbol counts as its larger half."
  "202.3g":
    gist: "A Phyrexian symbol counts as 1."
  "202.4":
    gist: "Additional costs are paid with the mana cost but are no part of it."
  "203.1":
    gist: "The picture has no effect on play."
    untestable: "It is about the printed card, and has no effect on play."
  "204.1":
    gist: "The color indicator is a colored dot beside the type line."
    untestable: "It is about the printed card, and has no effect on play."
  "204.2":
    gist: "An object has every color in its color indicator."
  "205.1":
    gist: "The type line holds card types, subtypes and supertypes."
    untestable: "It is about the printed card, and has no effect on play."
  "205.1a":
    gist: "Setting a card type replaces the old ones and drops their subtypes; setting a subtype replaces only those of its kind."
  "205.1b":
    gist: "\"In addition\", \"still a\" and \"artifact creature\" keep the earlier types."
  "205.2":
    gist: "Heads the rules on card types."
    untestable: "It only introduces the rules below it."
  "205.2a":
    gist: "Lists the card types."
  "205.2b":
    gist: "An object with several card types counts as each."
  "205.2c":
    gist: "Tokens and copies have card types too."
  "205.3":
    gist: "Heads the rules on subtypes."
    untestable: "It only introduces the rules below it."
  "205.3a":
    gist: "A card may have several subtypes."
  "205.3b":
    gist: "Subtypes follow the dash, one to a word, though a plane or a creature type may run longer."
  "205.3c":
    gist: "On a card of several types, each subtype belongs to its own type."
  "205.3d":
    gist: "Gaining a subtype does nothing without a card type that it belongs to."
    untested: true
  "205.3e":
    gist: "A chosen subtype is one existing subtype of the kind asked for."
  "205.3f":
    gist: "Oracle text, not the printing, gives a card's subtypes."
    untestable: "It names the source of card text, which every case takes as given."
  "205.3g":
    gist: "Lists the artifact types."
  "205.3h":
    gist: "Lists the enchantment types."
  "205.3i":
    gist: "Lists the land types."
  "205.3j":
    gist: "Lists the planeswalker types."
  "205.3k":
    gist: "Lists the spell types, which instants and sorceries share."
  "205.3m":
    gist: "Lists the creature types, which creatures and kindreds share; only Time Lord is two words."
  "205.3n":
    gist: "Lists the planar types."
    untested: true
  "205.3p":
    gist: "Undercity is the only dungeon type."
    untested: true
  "205.3q":
    gist: "Siege is the only battle type."
    untested: true
  "205.3r":
    gist: "Phenomena, schemes, vanguards and conspiracies have no subtypes."
    untested: true
  "205.4":
    gist: "Heads the rules on supertypes."
    untestable: "It only introduces the rules below it."
  "205.4a":
    gist: "Names the five supertypes."
  "205.4b":
    gist: "Supertypes change independently of card types, subtypes and each other."
  "205.4c":
    gist: "Only the supertype Basic makes a land basic."
  "205.4d":
    gist: "Legendary permanents fall under the legend rule."
  "205.4e":
    gist: "A legendary instant or sorcery needs its caster to control a legendary creature or planeswalker."
  "205.4f":
    gist: "World permanents fall under the world rule."
  "205.4g":
    gist: "Only the supertype makes a permanent snow."
  "205.4h":
    gist: "An ongoing scheme is not put away as other schemes are."
    untested: true
  "206.1":
    gist: "The expansion symbol shows the set and has no effect on play."
    untestable: "It is about the printed card, and has no effect on play."
  "206.2":
    gist: "The symbol's color shows rarity."
    untestable: "It is about the printed card, and has no effect on play."
  "206.3":
    gist: "Cards that cared about a set's symbol now go by names first printed there."
  "206.3a":
    gist: "Lists the Arabian Nights names, for City in a Bottle."
  "206.3b":
    gist: "Lists the Antiquities names, for Golgothian Sylex."
  "206.3c":
    gist: "Lists the Homelands names, for Apocalypse Chime."
  "206.4":
    gist: "Any printing of a card that a format allows may be played."
    untestable: "It is about tournaments, outside any one game."
  "206.5":
    gist: "The publisher's site lists all sets."
    untestable: "It only points to other rules or sources."
  "207.1":
    gist: "The text box holds the rules text."
    untestable: "It is about the printed card, and has no effect on play."
  "207.2":
    gist: "Italic text has no function."
    untestable: "It is about the printed card, and has no effect on play."
  "207.2a":
    gist: "Reminder text only summarizes a rule."
    untestable: "It is about the printed card, and has no effect on play."
  "207.2b":
    gist: "Flavor text is decoration."
    untestable: "It is about the printed card, and has no effect on play."
  "207.2c":
    gist: "Ability words label similar abilities and mean nothing in the rules."
    untestable: "It is about the printed card, and has no effect on play."
  "207.2d":
    gist: "Flavor words label single abilities and mean nothing in the rules."
    untestable: "It is about the printed card, and has no effect on play."
  "207.3":
    gist: "Background icons are decoration."
    untestable: "It is about the printed card, and has no effect on play."
  "207.4":
    gist: "The chaos symbol beside a plane's chaos ability is only a label."
    untestable: "It is about the printed card, and has no effect on play."
  "207.5":
    gist: "The two colors circled on Cryptic Spires count as its printed text."
    untested: true
  "208.1":
    gist: "Power is the combat damage a creature deals, and toughness the damage that destroys it."
  "208.2":
    gist: "Power or toughness may be printed with a star."
    untestable: "It only introduces the rules below it."
  "208.2a":
    gist: "A defining ability sets starred values in every zone, with 0 for what can't be determined."
  "208.2b":
    gist: "Values chosen on entering or turning up are copiable, and are 0 off the battlefield."
  "208.3":
    gist: "Only creatures have power and toughness on the battlefield; in other zones the printed numbers count."
  "208.3a":
    gist: "A size effect on a noncreature permanent exists, and applies once it is a creature."
  "208.4":
    gist: "Effects may speak of base power and toughness."
    untestable: "It only introduces the rules below it."
  "208.4a":
    gist: "Setting base values leaves other modifiers to apply on top."
  "208.4b":
    gist: "Base values include defining and setting effects, but no bonuses or counters."
  "208.5":
    gist: "A creature with no value for power or toughness has 0."
  "209.1":
    gist: "Printed loyalty is a planeswalker's loyalty elsewhere, and the counters that it enters with."
  "209.2":
    gist: "Abilities with a loyalty symbol are used at sorcery timing, once per permanent per turn."
  "210.1":
    gist: "Printed defense is a battle's defense elsewhere, and the counters that it enters with."
  "300.1":
    gist: "The game has fifteen card types."
  "300.2":
    gist: "An object with several card types is each of them, for the rules and for effects."
  "300.2a":
    gist: "A land with another card type is played as a land and never cast."
  "300.2b":
    gist: "A kindred card is cast and resolves as its other card type does."
  "301.1":
    gist: "An artifact is cast at sorcery timing and goes on the stack."
  "301.2":
    gist: "A resolving artifact spell becomes a permanent of its controller's."
  "301.3":
    gist: "The words after the dash on an artifact are its artifact types."
  "301.4":
    gist: "Being an artifact and being colourless have nothing to do with each other."
  "301.5":
    gist: "Equipment goes on creatures and on nothing else."
  "301.5a":
    gist: "\"Equipped creature\" means the one that the Equipment is on."
  "301.5b":
    gist: "Equipment enters unattached and is moved by equip or by effects, but never to something that it can't equip."
  "301.5c":
    gist: "Equipment equips one other creature at most, not while it is a creature itself, and falls off anything illegal without leaving the battlefield."
  "301.5d":
    gist: "Equipment and its creature are controlled separately, and each controller activates their own permanent's abilities."
  "301.5e":
    gist: "Equipment that would enter attached to something illegal or undefined enters loose."
  "301.5f":
    gist: "\"Equipped creature\" works on any attached permanent, Equipment or not."
    untested: true
  "301.6":
    gist: "Fortifications are to lands what Equipment is to creatures."
  "301.7":
    gist: "Vehicles are artifacts that crew usually turns into creatures."
    untestable: "It introduces Vehicles and points to crew."
  "301.7a":
    gist: "A Vehicle's printed power and toughness count only while it is a creature."
  "301.7b":
    gist: "A Vehicle that becomes a creature starts from its printed power and toughness, which effects can change."
  "302.1":
    gist: "A creature is cast at sorcery timing and goes on the stack."
  "302.2":
    gist: "A resolving creature spell becomes a permanent of its controller's."
  "302.3":
    gist: "The words after the dash on a creature are its creature types, and it can have several."
  "302.4":
    gist: "Nothing but a creature has power or toughness."
  "302.4a":
    gist: "Power says how much combat damage a creature deals."
  "302.4b":
    gist: "Toughness says how much damage destroys a creature."
  "302.4c":
    gist: "Power and toughness are the printed numbers as changed by continuous effects."
  "302.5":
    gist: "Attacking and blocking are things that creatures do."
  "302.6":
    gist: "A creature can't attack or pay a tap or untap symbol until its controller has had it since the start of their latest turn."
  "302.7":
    gist: "Damage stays marked on a creature, destroys it on reaching its toughness, and is cleared by regeneration and cleanup."
  "303.1":
    gist: "An enchantment is cast at sorcery timing and goes on the stack."
  "303.2":
    gist: "A resolving enchantment spell becomes a permanent of its controller's."
  "303.3":
    gist: "The words after the dash on an enchantment are its enchantment types."
  "303.4":
    gist: "An Aura arrives attached to something that its enchant ability allows."
  "303.4a":
    gist: "An Aura spell targets what its enchant ability names."
  "303.4b":
    gist: "\"Enchanted\" means whatever the Aura is on."
  "303.4c":
    gist: "An Aura on something illegal, or on nothing any more, goes to its owner's graveyard."
  "303.4d":
    gist: "An Aura enchants just one other thing, and goes to the graveyard if it is on itself or is a creature."
  "303.4e":
    gist: "An Aura and what it enchants are controlled separately, and each controller activates their own permanent's abilities."
  "303.4f":
    gist: "When an Aura enters without resolving as a spell, its new controller picks something legal for it to enchant."
  "303.4g":
    gist: "An Aura with nothing to enchant doesn't enter: it stays put, or goes from the stack to the graveyard."
  "303.4h":
    gist: "A permanent of a kind that doesn't attach enters loose even if an effect says otherwise."
    untested: true
  "303.4i":
    gist: "An Aura that would enter attached to something illegal or undefined doesn't enter, and such a token isn't made."
  "303.4j":
    gist: "An effect can't move an Aura to something that it can't enchant."
  "303.4k":
    gist: "An Aura that may attach as it turns face up must pick something legal for its face-up self."
  "303.4m":
    gist: "\"Enchanted\" works on any attached permanent, Aura or not."
    untested: true
  "303.5":
    gist: "Saga is an enchantment type."
    untestable: "It points to the rules for Sagas."
  "303.6":
    gist: "Class is an enchantment type."
    untestable: "It points to the rules for Classes."
  "303.7":
    gist: "Role is a further subtype of some Auras."
    untestable: "It only introduces the subtype."
  "303.7a":
    gist: "Of one player's Roles on a permanent, only the newest stays."
  "304.1":
    gist: "An instant can be cast whenever its caster has priority, and goes on the stack."
  "304.2":
    gist: "A resolving instant does what it says and then goes to its owner's graveyard."
  "304.3":
    gist: "Instants and sorceries share one set of subtypes, the spell types."
  "304.4":
    gist: "An instant that would enter the battlefield stays where it was."
  "304.5":
    gist: "\"As an instant\" asks only for priority, not for being able to cast one."
  "305.1":
    gist: "A land is played from hand in one's own main phase, holding priority, with an empty stack. It is a special action: no spell, no stack entry, no window to respond."
  "305.2":
    gist: "The allowance is one land per own turn, and continuous effects can raise it."
  "305.2a":
    gist: "A land play is legal only while the lands played this turn, however played, are fewer than the total allowed right now."
  "305.2b":
    gist: "No effect can make a player play a land beyond their allowance; that part of the effect is skipped."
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
  "306.4":
    gist: "Planeswalkers that share a type may coexist; they are legendary, and only the legend rule applies."
  "306.5":
    gist: "Nothing but a planeswalker has loyalty."
  "306.5a":
    gist: "Off the battlefield, a planeswalker's loyalty is the printed number."
  "306.5b":
    gist: "A planeswalker's starting loyalty counters arrive by a replacement effect."
  "306.5c":
    gist: "On the battlefield, a planeswalker's loyalty is its count of loyalty counters."
  "306.5d":
    gist: "A permanent allows one activation per turn across all its loyalty abilities, at sorcery timing."
  "306.6":
    gist: "An attacking creature may be declared against a planeswalker rather than a player."
  "306.7":
    gist: "Damage is no longer redirected from a player to a planeswalker; older cards were reworded."
  "306.8":
    gist: "A planeswalker loses one loyalty counter for each point of damage."
  "306.9":
    gist: "At 0 loyalty a state-based action sends a planeswalker to its owner's graveyard."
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
  "307.5a":
    gist: "A spell counts as cast when a sorcery couldn't be if it was cast without priority, outside its caster's main phase, or onto a stack that wasn't empty."
  "308.1":
    gist: "A kindred card always has a second card type, and that type alone decides how it is cast and how it resolves."
  "308.2":
    gist: "The subtypes of a kindred card are creature types, and it may have several."
  "308.3":
    gist: "Cards printed as Tribal are now Kindred."
  "310.1":
    gist: "A battle is cast at sorcery timing and goes on the stack."
  "310.2":
    gist: "A resolving battle spell becomes a permanent of its controller's."
  "310.3":
    gist: "The word after the dash on a battle is its battle type."
  "310.4":
    gist: "Battles have a characteristic called defense."
    untestable: "It names the characteristic that its subrules define."
  "310.4a":
    gist: "Off the battlefield, a battle's defense is the printed number."
  "310.4b":
    gist: "A battle enters with as many defense counters as its printed defense."
  "310.4c":
    gist: "On the battlefield, a battle's defense is its count of defense counters."
  "310.5":
    gist: "Creatures can attack a battle."
  "310.6":
    gist: "Each point of damage takes a defense counter off a battle."
  "310.7":
    gist: "A battle at 0 defense goes to the graveyard once none of its triggers is pending."
  "310.8":
    gist: "Some player is the protector of every battle."
  "310.8a":
    gist: "A battle's controller picks its protector as it enters, within what its battle type allows."
  "310.8b":
    gist: "A battle can be attacked by those who could attack its protector, its own controller included, and never by the protector."
  "310.8c":
    gist: "Only the protector's creatures can block attackers of a battle."
  "310.8d":
    gist: "For an attack on a battle, the defending player is its protector."
  "310.8e":
    gist: "The player who \"protects\" a battle is its protector."
  "310.8f":
    gist: "A new protector replaces the old one."
  "310.8g":
    gist: "A battle keeps its protector through losing its type or copying another battle."
    untested: true
  "310.9":
    gist: "A battle is never attached to anything."
    untested: true
  "310.10":
    gist: "A battle that lacks a legal protector, and isn't under attack, gets a new one from its controller or else goes to the graveyard."
  "310.11":
    gist: "Every battle so far is a Siege."
    untestable: "It introduces its subrules."
  "310.11a":
    gist: "A Siege's protector has to be an opponent of its controller."
  "310.11b":
    gist: "When a Siege loses its last defense counter it is exiled, and its controller may cast its back face for free."
  "400.1":
    gist: "Of the seven usual zones, each player has a library, hand and graveyard, and the rest are shared."
  "400.2":
    gist: "Libraries and hands are hidden, and the other zones are public."
  "400.3":
    gist: "A card goes only to its owner's library, hand or graveyard."
  "400.4":
    gist: "Some card types are barred from some zones."
    untestable: "It introduces its subrules."
  "400.4a":
    gist: "An instant or sorcery card that would be put onto the battlefield stays where it is."
  "400.4b":
    gist: "Conspiracies, phenomena, planes, schemes and vanguards never leave the command zone."
    untested: true
  "400.5":
    gist: "Libraries, graveyards and the stack keep their order unless a rule or effect changes it."
  "400.6":
    gist: "A zone change is checked for replacement effects, the object's own among them, and its controller settles contradictory moves."
  "400.7":
    gist: "An object that changes zones is a new object, with the exceptions that follow."
  "400.7a":
    gist: "Changes that spells and abilities made to a permanent spell's characteristics or controller carry over to the permanent."
  "400.7b":
    gist: "An ability that a static ability gives a permanent spell for use on the battlefield carries over to the permanent."
  "400.7c":
    gist: "Prevention of damage from a permanent spell also covers the permanent it resolves into."
  "400.7d":
    gist: "A permanent's abilities can look at how it was cast and paid for."
  "400.7e":
    gist: "A zone-change trigger can follow the object into the public zone that it went to."
  "400.7f":
    gist: "A trigger on an enchanted permanent leaving can find its Auras in the graveyard."
  "400.7g":
    gist: "A granted ability that lets a card be cast stays with it on the stack."
  "400.7h":
    gist: "An effect that lets a card be cast can follow it to the stack."
  "400.7i":
    gist: "An effect that lets a land be played can follow it to the battlefield."
  "400.7j":
    gist: "An effect can follow an object that it, or its cost, moved to a public zone."
  "400.7k":
    gist: "A discarded madness card that isn't cast can still be found by effects about the discarded card."
    untested: true
  "400.7m":
    gist: "Stickers stay on an object from one public zone to another."
    untested: true
  "400.8":
    gist: "Exiling an exiled object makes it a new object."
    untested: true
  "400.9":
    gist: "Turning an object face down in the command zone makes it a new object."
    untested: true
  "400.10":
    gist: "Putting an object from the command zone into the command zone makes it a new object."
    untested: true
  "400.11":
    gist: "What is in no zone is outside the game, which is not itself a zone."
  "400.11a":
    gist: "A sideboard is not in any zone of the game."
  "400.11b":
    gist: "A card brought in from outside the game stays in it."
  "400.11c":
    gist: "Nothing affects a card outside the game but its own defining abilities and effects that fetch it."
  "400.12":
    gist: "Doing something to a zone means doing it to all the cards there."
  "401.1":
    gist: "A player's deck is their library once the game starts."
  "401.2":
    gist: "Nobody may look through or reorder a library."
  "401.3":
    gist: "The size of every library is open information."
    untested: true
  "401.4":
    gist: "The owner privately orders cards that go to one place in a library together."
  "401.5":
    gist: "A top card that is revealed or may be looked at is the current one, but a new one stays hidden until a cast, activation or special action is finished."
  "401.6":
    gist: "A revealed top card that is hidden and then revealed again is a new object."
    untested: true
  "401.7":
    gist: "A card that should go deeper than the library is long goes to the bottom."
  "402.1":
    gist: "Drawn cards go to the hand, which normally starts with seven."
  "402.2":
    gist: "A hand can be any size, but is cut to its maximum, normally seven, in its owner's cleanup."
  "402.3":
    gist: "Players see their own hand, and only the size of other hands."
  "403.1":
    gist: "The battlefield is the middle of the table, where permanents sit near their controllers."
    untestable: "It describes how cards are laid out on a table."
  "403.2":
    gist: "Effects concern only the battlefield unless they name a player or another zone."
  "403.3":
    gist: "The permanents are exactly the objects on the battlefield."
  "403.4":
    gist: "A permanent that enters is unrelated to any that the same card was before."
  "403.5":
    gist: "\"In play\" on old cards means the battlefield."
    untestable: "It is a note on old wordings that have been replaced."
  "404.1":
    gist: "Countered, discarded, destroyed and sacrificed cards, and resolved instants and sorceries, go on top of their owner's graveyard."
  "404.2":
    gist: "Graveyards are face up, open to everyone, and kept in order."
  "404.3":
    gist: "The owner orders cards that reach their graveyard together."
  "405.1":
    gist: "A spell's card goes on the stack, while an ability goes there with no card."
  "405.2":
    gist: "Each new object goes on top of the stack."
  "405.3":
    gist: "Objects that go on the stack together do so in turn order from the active player, each player ordering their own."
  "405.4":
    gist: "A spell has its card's characteristics and an ability only its text; they are controlled by the caster, the activator, or the source's controller at triggering."
  "405.5":
    gist: "When everyone passes, the top object resolves, or the step ends if there is none."
  "405.6":
    gist: "Several things bypass the stack."
    untestable: "It introduces its subrules."
  "405.6a":
    gist: "Effects happen without going on the stack."
  "405.6b":
    gist: "Static abilities apply without going on the stack."
  "405.6c":
    gist: "A mana ability, side effects and all, happens at once and leaves priority where it was."
  "405.6d":
    gist: "Special actions happen at once."
  "405.6e":
    gist: "Turn-based actions happen by themselves, before anyone has priority."
  "405.6f":
    gist: "State-based actions happen by themselves, before anyone has priority."
  "405.6g":
    gist: "Conceding is possible at any moment and is immediate."
  "405.6h":
    gist: "What follows from a player leaving a multiplayer game happens at once."
  "406.1":
    gist: "Exile holds objects, for a while or for good."
    untestable: "It describes what the zone is for."
  "406.2":
    gist: "Exiling moves an object to exile from wherever it is."
  "406.3":
    gist: "Exiled cards are public unless exiled face down, and a player who was once allowed to see such a card may go on looking."
  "406.3a":
    gist: "A face-down exiled card has no characteristics, and is turned up just before it is played."
  "406.3b":
    gist: "To cast a face-down exiled card for its qualities, a player must be allowed to see it."
    untested: true
  "406.4":
    gist: "A player who can't see face-down exiled cards picks among them by pile and then at random."
    untested: true
  "406.5":
    gist: "Exiled cards that still matter are kept in separate piles."
    untestable: "It describes how cards are laid out on a table."
  "406.6":
    gist: "An ability about \"the exiled cards\" means only those that its linked ability exiled."
  "406.7":
    gist: "An exiled object that is exiled again is a new object."
    untested: true
  "406.8":
    gist: "\"Removed from the game\" and \"set aside\" on old cards mean exiled."
    untestable: "It is a note on old wordings that have been replaced."
  "408.1":
    gist: "The command zone holds special objects that are not permanents and can't be destroyed."
  "408.2":
    gist: "The command zone is where emblems are made."
  "408.3":
    gist: "Some casual variants start with cards in the command zone."
  "500.1":
    gist: "Every turn has a beginning, a main, a combat, a second main and an ending phase, in that order."
  "500.2":
    gist: "A step or phase with priority ends only when everyone passes in a row on an empty stack."
  "500.3":
    gist: "The untap step and most cleanup steps end as soon as their actions are done."
  "500.4":
    gist: "An effect that lasts until a step or phase ends as that one starts."
  "500.5":
    gist: "At the end of each step and phase, effects that last that long end and then mana pools empty."
  "500.5a":
    gist: "\"Until end of combat\" lasts through the end of combat step."
  "500.5b":
    gist: "\"Until end of turn\" is dealt with in cleanup."
    untestable: "It points to 514.2."
  "500.6":
    gist: "\"At the beginning of\" abilities trigger as their step or phase starts, and go on the stack before anyone has priority."
  "500.7":
    gist: "Extra turns come straight after the named turn, the newest first."
  "500.8":
    gist: "Extra phases come straight after the named phase, the newest first."
  "500.9":
    gist: "Extra steps come straight before or after the named step, the newest first."
  "500.10":
    gist: "A step added after a phase comes in a new phase whose other steps are skipped."
  "500.10a":
    gist: "\"You get\" an extra step or phase adds nothing to another player's turn."
  "500.11":
    gist: "A skipped step, phase or turn is passed over entirely."
  "500.12":
    gist: "Nothing happens in the gap between two steps, phases or turns."
    untested: true
  "501.1":
    gist: "The beginning phase is untap, then upkeep, then draw."
  "502.1":
    gist: "The untap step opens with the active player's permanents phasing out and in together."
  "502.2":
    gist: "Day turns to night if the last turn's player cast nothing in it, and night to day if they cast two or more spells."
  "502.2a":
    gist: "With shared team turns, night needs the whole team to have cast nothing, and day needs one member to have cast two."
  "502.3":
    gist: "The active player's permanents untap together, except those that an effect holds."
  "502.4":
    gist: "Nobody has priority in the untap step, so its triggers wait."
  "503.1":
    gist: "The upkeep starts with the active player's priority."
  "503.1a":
    gist: "Triggers from the untap step and from the start of the upkeep go on the stack as one batch."
  "503.2":
    gist: "With several upkeeps, \"after the upkeep\" means after the first."
  "504.1":
    gist: "The draw step opens with the active player's draw, which doesn't use the stack."
  "504.2":
    gist: "After the draw, the active player has priority."
  "505.1":
    gist: "A turn has two main phases, with combat between them."
  "505.1a":
    gist: "Every main phase but the turn's first is a postcombat one."
  "505.1b":
    gist: "\"First\" and \"second\" main phase are counted within the turn."
  "505.2":
    gist: "A main phase has no steps, and ends when everyone passes on an empty stack."
  "505.3":
    gist: "The archenemy sets a scheme in motion as their first main phase starts."
    untested: true
  "505.4":
    gist: "The active player's Sagas each get a lore counter as the first main phase starts."
  "505.5":
    gist: "A player with Attractions rolls to visit them as their first main phase starts."
    untested: true
  "505.6":
    gist: "After a main phase's turn-based actions, the active player has priority."
  "505.6a":
    gist: "Spells other than instants are normally cast only in their caster's main phases."
  "505.6b":
    gist: "In each main phase the active player may make a land play that is left, holding priority, with an empty stack; nobody can respond to it."
  "506.1":
    gist: "Combat has five steps; two are skipped with no attackers, and first or double strike adds a damage step."
  "506.2":
    gist: "The active player attacks, and the other player defends with their planeswalkers and the battles that they protect."
  "506.2a":
    gist: "In multiplayer, either every opponent defends or the attacker picks one, as the variant says."
  "506.2b":
    gist: "With shared team turns, whole teams attack and defend."
  "506.3":
    gist: "Only creatures attack and block, and only players, planeswalkers and battles are attacked."
  "506.3a":
    gist: "A noncreature put into combat by an effect enters, but outside combat."
    untested: true
  "506.3b":
    gist: "A creature put in attacking for a player who isn't attacking enters outside combat."
  "506.3c":
    gist: "A creature put in attacking something that is gone or can't be attacked enters outside combat."
  "506.3d":
    gist: "A creature put in attacking after blocks is unblocked."
  "506.3e":
    gist: "A creature put in blocking an attacker that its controller isn't defending against enters outside combat."
    untested: true
  "506.3f":
    gist: "A battle creature put into combat by an effect enters outside combat."
    untested: true
  "506.3g":
    gist: "No effect can make a battle attack or block."
    untested: true
  "506.4":
    gist: "A permanent leaves combat when it leaves play, changes controller, phases out, regenerates, loses the type that put it there, or is removed by an effect."
  "506.4a":
    gist: "\"Can't attack\" or \"can't block\" does nothing to a creature that is already declared."
  "506.4b":
    gist: "Tapping or untapping a creature in combat changes neither its place there nor its damage."
  "506.4c":
    gist: "An attacker whose planeswalker or battle leaves combat keeps attacking and can be blocked, but unblocked deals no damage."
  "506.4d":
    gist: "A blocker that is also an attacked planeswalker keeps each role for as long as it keeps that type."
    untested: true
  "506.4e":
    gist: "An attacked planeswalker battle that loses one of the two types stays attacked as a battle, or as a planeswalker if its protector controls it."
    untested: true
  "506.5":
    gist: "Attacking or blocking alone is judged at the declaration for \"attacks\" and \"blocks\", and at present for \"is attacking\" and \"is blocking\"."
  "506.6":
    gist: "A creature \"had to attack\" only if a requirement applied to it when attackers were declared."
  "506.7":
    gist: "Some spells can be cast only before or after a point in combat."
    untestable: "It lists the wordings that its subrules define."
  "506.7a":
    gist: "\"Before or after attackers are declared\" goes by the start of that step, even if nothing attacks."
  "506.7b":
    gist: "\"Before or after blockers are declared\" goes by the start of that step, even if nothing blocks."
  "506.7c":
    gist: "A spell that is also limited to \"during combat\" can be cast in any of a turn's combats."
  "506.7d":
    gist: "Without \"during combat\", such a limit goes by the turn's first combat."
  "506.7e":
    gist: "If the point that a spell must precede is skipped, its window closes with the declare attackers step, or with the first main phase if combat is skipped."
  "506.7f":
    gist: "With no declare blockers step, that combat has no \"after blockers are declared\"."
  "506.7g":
    gist: "The same timing rules hold for activated abilities."
  "507.1":
    gist: "Where only one opponent defends, the active player picks them as combat begins."
    untested: true
  "507.2":
    gist: "The active player has priority at the beginning of combat."
  "508.1":
    gist: "Attackers are declared all at once, off the stack, and an illegal declaration is undone."
  "508.1a":
    gist: "An attacker must be untapped, not a battle, and either hasty or controlled since the turn began."
  "508.1b":
    gist: "The active player says what each attacker attacks."
  "508.1c":
    gist: "An attack that breaks any restriction is illegal."
  "508.1d":
    gist: "An attack must meet as many requirements as the restrictions allow, though nobody has to pay a cost for that."
  "508.1e":
    gist: "Bands are announced with the attack."
    untested: true
  "508.1f":
    gist: "Attacking taps the attackers, and that is not a cost."
  "508.1g":
    gist: "The active player decides on optional costs paid as a creature attacks."
  "508.1h":
    gist: "The costs of attacking are added up and then fixed."
  "508.1i":
    gist: "Mana abilities can be used to pay for an attack."
  "508.1j":
    gist: "The costs of attacking are paid in full or not at all."
  "508.1k":
    gist: "The chosen creatures are attacking until they leave combat or combat ends."
  "508.1m":
    gist: "Declaring attackers sets off attack triggers."
  "508.2":
    gist: "After attackers are declared, the active player has priority."
  "508.2a":
    gist: "An attack trigger looks at the creature only as it is declared."
  "508.2b":
    gist: "Triggers from the declaration of attackers go on the stack as one batch before priority."
  "508.3":
    gist: "Attack triggers come in several wordings."
    untestable: "It introduces its subrules."
  "508.3a":
    gist: "\"Whenever a creature attacks\" needs it to be declared, and against the named defender if there is one."
  "508.3b":
    gist: "\"Is attacked\" triggers once, when any attackers are declared against that player or permanent."
  "508.3c":
    gist: "\"Attacks with\" triggers when that player declares such a creature."
  "508.3d":
    gist: "\"Whenever a player attacks\" triggers once for the whole declaration."
  "508.3e":
    gist: "\"Attacks a player\" needs a creature declared against the player, not against a planeswalker or battle."
  "508.3f":
    gist: "\"Attacks and isn't blocked\" waits for the declare blockers step."
  "508.4":
    gist: "A creature put in attacking attacks what its controller picks, but never counts as having attacked."
  "508.4a":
    gist: "A creature put in attacking a defender that is gone or no longer valid isn't attacking."
  "508.4b":
    gist: "An effect can't make a creature attack a defender that is gone or no longer valid."
    untested: true
  "508.4c":
    gist: "Attack restrictions and requirements don't apply to a creature that an effect makes an attacker."
  "508.4d":
    gist: "A creature put in attacking after blocks is unblocked and stays so."
  "508.5":
    gist: "An attacker's \"defending player\" is whoever it attacks, or last attacked, directly or through a planeswalker or battle."
  "508.5a":
    gist: "In multiplayer, \"defending player\" is one player, worked out for each attacker."
  "508.6":
    gist: "A player is attacking another while their creature is, and has attacked them if it was declared so."
  "508.7":
    gist: "Some cards change what a creature is attacking."
    untestable: "It introduces its subrules."
  "508.7a":
    gist: "A redirected attacker stays in combat and doesn't attack anew."
  "508.7b":
    gist: "Attack restrictions and requirements don't apply to redirecting an attacker."
  "508.7c":
    gist: "An attacker can be redirected only to its controller's opponents, their planeswalkers, or battles that they protect."
  "508.7d":
    gist: "Where one opponent defends, an attacker can be redirected only within that player's side."
    untested: true
  "508.7e":
    gist: "An attacker can be redirected only within its controller's range of influence."
  "508.8":
    gist: "With no attackers at all, the blockers and damage steps are skipped."
  "509.1":
    gist: "Blockers are declared all at once, off the stack, and an illegal declaration is undone."
  "509.1a":
    gist: "Each blocker must be untapped and not a battle, and blocks one creature that is attacking its controller's side."
  "509.1b":
    gist: "A block that breaks any restriction is illegal; evasion abilities add up and matter only at the declaration."
  "509.1c":
    gist: "A block must meet as many requirements as the restrictions allow, though nobody has to pay a cost for that."
  "509.1d":
    gist: "The costs of blocking are added up and then fixed."
  "509.1e":
    gist: "Mana abilities can be used to pay for a block."
  "509.1f":
    gist: "The costs of blocking are paid in full or not at all."
  "509.1g":
    gist: "The chosen creatures are blocking until they leave combat or combat ends."
  "509.1h":
    gist: "Each attacker becomes blocked or unblocked, and losing its blockers doesn't change that."
  "509.1i":
    gist: "Declaring blockers sets off block triggers."
  "509.2":
    gist: "After blockers are declared, the active player has priority."
  "509.2a":
    gist: "Triggers from the declaration of blockers go on the stack as one batch before priority."
  "509.3":
    gist: "Block triggers come in several wordings."
    untestable: "It introduces its subrules."
  "509.3a":
    gist: "\"Blocks\" triggers once for a blocker, and not for one that enters blocking."
  "509.3b":
    gist: "\"Blocks a creature\" triggers for each attacker blocked, and not for a creature that enters blocking."
  "509.3c":
    gist: "\"Becomes blocked\" triggers once, whether creatures or an effect did it."
  "509.3d":
    gist: "\"Becomes blocked by a creature\" triggers for each blocker, and not for an effect with no blocker."
  "509.3e":
    gist: "A trigger on a number of blockers or blocked creatures counts them at the declaration, or when an effect changes them."
  "509.3f":
    gist: "A block trigger looks at characteristics only at the moment of the block."
  "509.3g":
    gist: "\"Attacks and isn't blocked\" triggers for an attacker with no blocker declared, and not when blockers are removed later."
  "509.4":
    gist: "A creature put in blocking is a blocker, but never counts as having blocked."
  "509.4a":
    gist: "A creature put in blocking something that it can no longer defend against isn't blocking."
  "509.4b":
    gist: "Block restrictions and requirements don't apply to a creature put in blocking."
  "510.1":
    gist: "Combat damage is assigned off the stack, by the attacker and then by the defender."
    untested: true
  "510.1a":
    gist: "A creature assigns its power in combat damage, and none if that is 0 or less."
  "510.1b":
    gist: "An unblocked creature damages what it attacks, or nothing if that is gone."
  "510.1c":
    gist: "A blocked creature's combat damage goes to its blockers, divided freely by its controller; with no blocker left it assigns none."
  "510.1d":
    gist: "A blocker damages what it blocks, divided freely, or nothing if that is gone."
  "510.1e":
    gist: "A player's whole assignment is checked together, and redone if it is illegal."
  "510.2":
    gist: "All assigned combat damage is dealt at once, with no chance to respond."
  "510.3":
    gist: "After combat damage, the active player has priority."
  "510.3a":
    gist: "Triggers from combat damage and the deaths that follow go on the stack as one batch before priority."
  "510.4":
    gist: "First or double strike makes two damage steps: one for those creatures, then one for double strikers and those that sat out the first."
  "511.1":
    gist: "The end of combat step starts with the active player's priority."
  "511.2":
    gist: "\"At end of combat\" triggers as that step starts, and \"until end of combat\" lasts until the phase is over."
  "511.3":
    gist: "Everything leaves combat when the end of combat step ends, and a main phase follows."
  "512.1":
    gist: "The ending phase is the end step and then cleanup."
  "513.1":
    gist: "The end step starts with the active player's priority."
  "513.1a":
    gist: "\"At end of turn\" triggers on old cards were reworded to the end step."
    untestable: "It is a note on old wordings that have been replaced."
  "513.2":
    gist: "An end step trigger that arrives during the end step waits for the next one, but \"until end of turn\" effects don't."
  "514.1":
    gist: "Cleanup opens with the active player discarding down to their maximum hand size."
  "514.2":
    gist: "Marked damage is removed at the same moment as effects for this turn end."
  "514.3":
    gist: "Cleanup normally gives nobody priority."
  "514.3a":
    gist: "A state-based action or trigger in cleanup gives priority, and another cleanup step follows."
  "601.1":
    gist: "Old cards that said to play a spell now say to cast it."
    untestable: "It records a change of wording on old cards."
  "601.1a":
    gist: "To play a card is to play it as a land or to cast it, whichever suits the card."
  "601.2":
    gist: "Casting goes through fixed steps, and is undone entirely if one of them cannot be completed."
  "601.2a":
    gist: "The card first moves to the top of the stack, with its caster as controller."
  "601.2b":
    gist: "Modes, splices, optional and alternative costs, X and how special symbols are paid come next."
  "601.2c":
    gist: "Targets are then chosen; each use of \"target\" needs distinct objects, but separate uses may repeat one."
  "601.2d":
    gist: "Any division among targets is fixed while casting, and each gets at least one."
  "601.2e":
    gist: "The spell as proposed is checked for legality, and undone if it fails."
  "601.2f":
    gist: "The total is the base cost plus additions and increases, less reductions, and is then fixed."
  "601.2g":
    gist: "The caster may use mana abilities before paying."
  "601.2h":
    gist: "The whole cost is paid, with random and library costs last; part payment is not allowed."
  "601.2i":
    gist: "The spell now counts as cast, cast triggers fire, and a caster who had priority has it again."
  "601.3":
    gist: "Starting to cast takes a permission and the absence of any ban."
  "601.3a":
    gist: "A ban on some quality does not stop the attempt if a choice in casting could remove that quality."
  "601.3b":
    gist: "Flash timing for some quality is available if a choice in casting would give the spell that quality."
  "601.3c":
    gist: "Flash timing that is bought with a cost is available from the start of casting."
  "601.3d":
    gist: "A spell with conditional flash can be started at instant speed while the condition holds."
  "601.3e":
    gist: "Where a card is cast with other characteristics, those decide whether it may be cast."
  "601.3f":
    gist: "A permission to cast certain face-down exiled cards works only for a player who may look at them."
    untested: true
  "601.4":
    gist: "A choice of mode or cost may rely on another choice that comes later in the same step."
  "601.5":
    gist: "A spell that is forbidden once proposed is undone; a ban that arises later does not matter."
  "601.5a":
    gist: "Conditional flash need hold only when casting begins."
    untested: true
  "601.6":
    gist: "An opponent who makes a casting choice makes it at the usual point."
  "601.6a":
    gist: "The caster says which opponent makes such a choice."
  "601.6b":
    gist: "When caster and another player act together in casting, the caster acts first."
    untested: true
  "601.7":
    gist: "A spell that changes costs does not reach what is on the stack already."
    untested: true
  "602.1":
    gist: "An activated ability is written as a cost, a colon and an effect."
    untestable: "It says how such abilities are written."
  "602.1a":
    gist: "What stands before the colon is the cost, and the activator pays it."
  "602.1b":
    gist: "Closing instructions on who may activate, when, or at what cost always apply and are not the effect."
  "602.1c":
    gist: "Only activated abilities are ever activated."
    untestable: "It defines a word."
  "602.1d":
    gist: "Old cards that said to play an ability now say to activate it."
    untestable: "It records a change of wording on old cards."
  "602.1e":
    gist: "A change to how an activation cost may be paid covers the total, increases included."
    untested: true
  "602.2":
    gist: "Activation stacks the ability and pays for it; only the controller may do it, and a failed attempt is undone."
  "602.2a":
    gist: "The ability goes on top of the stack under the activator's control, and a hidden source is revealed."
  "602.2b":
    gist: "Choices, targets and payment then go as they do for a spell."
  "602.3":
    gist: "An opponent who makes an activation choice makes it at the usual point."
  "602.3a":
    gist: "The activator says which opponent makes such a choice."
  "602.3b":
    gist: "When activator and another player act together in activation, the activator acts first."
    untested: true
  "602.4":
    gist: "An ability that changes costs does not reach what is on the stack already."
    untested: true
  "602.5":
    gist: "A forbidden ability cannot even be started."
  "602.5a":
    gist: "Without haste, a creature's tap or untap ability needs unbroken control since its controller's latest turn began."
  "602.5b":
    gist: "A limit on use stays with the object through a change of control."
  "602.5c":
    gist: "A limit on an acquired ability counts for that acquisition alone."
    untested: true
  "602.5d":
    gist: "\"Only as a sorcery\" borrows sorcery timing and nothing else."
  "602.5e":
    gist: "\"Only as an instant\" borrows instant timing and nothing else."
  "603.1":
    gist: "A triggered ability is written as a condition followed by an effect."
    untestable: "It says how such abilities are written."
  "603.1a":
    gist: "Closing instructions on a trigger's targets or countering work while it is on the stack."
    untested: true
  "603.1b":
    gist: "Whether all of several trigger conditions happened is judged by the events, not by past triggering."
    untested: true
  "603.2":
    gist: "An ability triggers by itself when its event happens, and has no effect yet."
  "603.2a":
    gist: "Triggering is not casting or activating, so bans on those do not stop it."
  "603.2b":
    gist: "\"At the beginning of\" abilities trigger as that step or phase starts."
  "603.2c":
    gist: "There is one trigger for each occurrence, and one event may hold several."
  "603.2d":
    gist: "Effects that add extra triggerings are counted up and do not feed on each other."
  "603.2e":
    gist: "A \"becomes\" trigger needs the change itself, not the state or entering in it."
  "603.2f":
    gist: "An object that is never visible to everyone does not trigger."
    untested: true
  "603.2g":
    gist: "A prevented or replaced event triggers nothing."
  "603.2h":
    gist: "A \"do this only once each turn\" ability stops triggering after the deed is done."
  "603.3":
    gist: "A trigger goes on top of the stack just before someone would next get priority."
  "603.3a":
    gist: "A trigger belongs to whoever controlled its source when it triggered."
  "603.3b":
    gist: "Players stack their triggers in turn order, each as they like, with triggers on triggers in a second round."
  "603.3c":
    gist: "A trigger's mode is picked as it is stacked, from among the legal ones."
  "603.3d":
    gist: "A trigger's targets and division are picked as it is stacked; with no legal choice it is removed."
  "603.4":
    gist: "An \"if\" right after the trigger condition must hold both at triggering and at resolution."
  "603.5":
    gist: "\"May\" and \"unless\" triggers are always stacked, and decided on resolution."
  "603.6":
    gist: "A zone-change trigger can act on the object only while it remains where it went."
  "603.6a":
    gist: "When permanents enter, every permanent, the new ones too, is checked for enters triggers."
  "603.6b":
    gist: "A permanent is modified from its first moment on the battlefield, and triggers see it so."
  "603.6c":
    gist: "A leaves trigger fires on any move off the battlefield and looks only in the first zone reached."
  "603.6d":
    gist: "\"Enters with\", \"as it enters\" and \"enters tapped\" are static abilities and not triggers."
  "603.6e":
    gist: "An Aura's trigger on its host leaving can find both the host's card and its own."
  "603.7":
    gist: "An effect can set up a trigger for later."
  "603.7a":
    gist: "A delayed trigger sees only events after its creation."
  "603.7b":
    gist: "A delayed trigger fires once, unless it has a duration."
  "603.7c":
    gist: "A delayed trigger follows its object through changes, but not out of its zone."
  "603.7d":
    gist: "A delayed trigger from a spell has that spell as its source and the spell's controller as its own."
  "603.7e":
    gist: "A delayed trigger from an ability takes that ability's source and controller."
  "603.7f":
    gist: "A delayed trigger from a static replacement belongs to that object and its controller at the time."
    untested: true
  "603.7g":
    gist: "A delayed trigger from an action that a static ability allows belongs to that object and its controller then."
    untested: true
  "603.7h":
    gist: "A delayed trigger that counts an ability's resolutions is made just once."
    untested: true
  "603.8":
    gist: "A state trigger fires as soon as its state holds, and again only after it has left the stack."
  "603.9":
    gist: "A trigger on losing the game fires for any way of leaving except a draw."
  "603.10":
    gist: "Triggers are judged by the game just after the event, apart from listed kinds that look back."
  "603.10a":
    gist: "Some zone-change triggers, leaves-the-battlefield ones among them, look at the game as it was before the event."
  "603.10b":
    gist: "Triggers on phasing out look back."
  "603.10c":
    gist: "Triggers on becoming unattached look back."
  "603.10d":
    gist: "Triggers on losing control look back."
  "603.10e":
    gist: "Triggers on a spell being countered look back."
  "603.10f":
    gist: "Triggers on a player's loss look back."
    untested: true
  "603.10g":
    gist: "Triggers on planeswalking away look back."
    untested: true
  "603.11":
    gist: "A static ability and the triggers in its paragraph are linked."
  "603.12":
    gist: "A \"when you do\" trigger is made during a resolution and fires for what happened in it."
  "603.12a":
    gist: "A reflexive trigger fires for each occurrence, but once for a cost paid \"one or more times\"."
  "604.1":
    gist: "A static ability is simply in force, with no activation or trigger."
  "604.2":
    gist: "A static ability's effect lasts while the object is in the right zone and has the ability."
  "604.3":
    gist: "An ability that defines a characteristic works everywhere, even outside the game."
  "604.3a":
    gist: "Such an ability is the object's own, unconditional, and sets only its own colours, subtypes, power or toughness."
  "604.4":
    gist: "An attachment's static ability does not target, and moves with the attachment."
  "604.5":
    gist: "Some static abilities, such as those on costs or countering, work on the stack."
  "604.6":
    gist: "Abilities on whether a card may be cast or played work wherever it could be played from."
  "604.7":
    gist: "Static abilities never use last known information."
    untested: true
  "605.1":
    gist: "Only the two sets of criteria make a mana ability; side effects and timing limits do not matter."
  "605.1a":
    gist: "An activated ability that could add mana is a mana ability unless it targets or is a loyalty ability."
  "605.1b":
    gist: "An untargeted trigger that could add mana is a mana ability if a mana ability or added mana set it off."
  "605.2":
    gist: "A mana ability is still one when it would make nothing."
  "605.3":
    gist: "Activated mana abilities follow the usual rules, with exceptions."
    untestable: "It only introduces its subrules."
  "605.3a":
    gist: "A mana ability may be used with priority or whenever a mana payment is due."
  "605.3b":
    gist: "An activated mana ability resolves at once, off the stack."
  "605.3c":
    gist: "A mana ability cannot be started again before it has resolved."
    untested: true
  "605.4":
    gist: "Triggered mana abilities follow the usual rules, with one exception."
    untestable: "It only introduces its subrule."
  "605.4a":
    gist: "A triggered mana ability resolves off the stack, right after what set it off."
  "605.5":
    gist: "Nothing else is a mana ability."
    untestable: "It only introduces its subrules."
  "605.5a":
    gist: "Targeted abilities, and triggers from other events, use the stack even if they add mana."
  "605.5b":
    gist: "A spell that adds mana is an ordinary spell."
  "606.1":
    gist: "Loyalty abilities have rules of their own."
    untestable: "It only introduces the section."
  "606.2":
    gist: "The +N, -N or 0 in the cost is what marks a loyalty ability."
  "606.3":
    gist: "Loyalty abilities have sorcery timing, and a permanent allows one a turn, whoever activated it."
  "606.4":
    gist: "A loyalty ability's cost adds or removes loyalty counters, and effects can change that cost."
  "606.5":
    gist: "Several loyalty costs are netted into one."
  "606.6":
    gist: "A minus loyalty cost, additional costs included, needs that many counters present."
  "607.1":
    gist: "An ability that refers to what another on the same object did sees only that one's doings."
  "607.1a":
    gist: "For linking, an ability that an object grants itself counts as printed."
    untested: true
  "607.1b":
    gist: "For linking, both faces of a nonmodal double-faced object count as printed on it."
    untested: true
  "607.1c":
    gist: "An ability can be linked with itself."
    untested: true
  "607.1d":
    gist: "A token, emblem or permanent can have an ability linked with the object that brought it."
  "607.2":
    gist: "Linked abilities come in several kinds."
    untestable: "It only introduces its subrules."
  "607.2a":
    gist: "\"The exiled cards\" are those that the object's own activated or triggered ability exiled."
  "607.2b":
    gist: "An ability that exiles cards by replacement is linked to the same object's ability that mentions the exiled cards."
  "607.2c":
    gist: "\"Created with\" or \"put onto the battlefield with\" means by the object's own ability."
  "607.2d":
    gist: "\"The chosen\" value is the one picked for the linked ability."
  "607.2e":
    gist: "Noted information is what the linked ability noted."
  "607.2f":
    gist: "A choice between otherwise meaningless words is the one made for the linked ability."
  "607.2g":
    gist: "A cost paid \"as it entered\" is the one paid to the linked ability."
  "607.2h":
    gist: "A trigger in a static ability's paragraph sees only what that ability caused."
  "607.2i":
    gist: "An ability that asks whether an additional cost was paid means its own linked cost."
  "607.2j":
    gist: "A variable cost paid \"as it was cast\" is the value chosen for the linked cost."
    untested: true
  "607.2k":
    gist: "Champion's two abilities are linked."
  "607.2m":
    gist: "An ability after an anchor word is linked with the choice of that word."
  "607.2n":
    gist: "Cards exiled before the game are linked with every object of the same name."
    untested: true
  "607.2p":
    gist: "A choice before the game for a defining ability follows the card through all zones."
    untested: true
  "607.2q":
    gist: "Cards exiled to pay for a permanent spell count as exiled with that permanent."
  "607.3":
    gist: "If \"the exiled card\" is several, each is acted on, and their values are summed."
  "607.4":
    gist: "One ability can be in several linked pairs."
  "607.5":
    gist: "A linked pair gained through one effect stays linked on the new object, and links to nothing else."
  "607.5a":
    gist: "An ability that refers to a choice never made does nothing in that part."
  "608.1":
    gist: "The top of the stack resolves when everyone passes in a row."
  "608.2":
    gist: "An instant, sorcery or ability makes its checks first, then acts, and leaves the stack last."
  "608.2a":
    gist: "A trigger whose intervening \"if\" is now false is removed."
  "608.2b":
    gist: "Targets are rechecked: with none legal nothing resolves, and otherwise illegal ones are left alone."
  "608.2c":
    gist: "Instructions are followed in order, read as a whole."
  "608.2d":
    gist: "Remaining choices are made during resolution, and must be possible."
  "608.2e":
    gist: "For each action of several players, all choose in turn order and then all act together."
  "608.2f":
    gist: "An action on many things is simultaneous if it can be, and else goes in turn order and as the controller picks."
  "608.2g":
    gist: "In a resolution, mana can be made for a payment, and a spell can be cast if the effect says so."
  "608.2h":
    gist: "Information is read once, when needed, from the object as it is or last was."
  "608.2i":
    gist: "An effect that asks about the past does not care what the objects are now."
  "608.2j":
    gist: "A test of a characteristic ignores whatever else the object has."
  "608.2k":
    gist: "An untargeted object named by the cost or trigger is affected even after it changes."
  "608.2m":
    gist: "Something that leaves the stack while resolving still finishes."
  "608.2n":
    gist: "Last of all, the spell goes to the graveyard or the ability disappears."
  "608.2p":
    gist: "Triggers on a resolution fire once it is complete."
  "608.3":
    gist: "A permanent spell has any target checked before it enters."
  "608.3a":
    gist: "An untargeted permanent spell enters under its controller's control."
  "608.3b":
    gist: "A permanent spell with an illegal target goes to the graveyard, unless bestowed or mutating."
  "608.3c":
    gist: "An Aura spell enters attached to its target."
  "608.3d":
    gist: "A mutating spell merges with its target."
    untested: true
  "608.3e":
    gist: "A permanent spell that cannot enter goes to the graveyard."
  "608.3f":
    gist: "A copied permanent spell becomes a token, without counting as created."
  "608.3g":
    gist: "A delayed trigger from an ability such as dash is made as the permanent enters."
  "609.1":
    gist: "An effect is what a spell or ability makes happen."
    untestable: "It defines a word."
  "609.2":
    gist: "Effects concern permanents unless they say or plainly mean otherwise."
  "609.3":
    gist: "An effect does whatever part of it is possible."
  "609.4":
    gist: "\"As though\" holds for the stated purpose and no other."
  "609.4a":
    gist: "Several \"as though\" effects can work together."
  "609.4b":
    gist: "Spending mana as another kind changes neither the cost nor what was spent."
  "609.5":
    gist: "Each card says how its own ties are settled."
    untestable: "It says that there is no general rule, and leaves ties to card text."
  "609.6":
    gist: "Replacement and prevention effects are continuous effects."
    untestable: "It points to other rules."
  "609.7":
    gist: "Some effects act on the damage of a given source; the subrules say how it is chosen and checked."
  "609.7a":
    gist: "A source is picked when the effect is created, from permanents, spells, face-up objects in the command zone, and objects that the stack or a waiting effect refers to; it covers combat and other damage, and a picked permanent spell covers the resulting permanent."
  "609.7b":
    gist: "A shield limited to sources with some property checks the property again when damage would be dealt; on a mismatch the damage goes through, and a shield that stopped nothing remains."
  "609.7c":
    gist: "A static effect about sources with some property covers matching permanents and also matching sources elsewhere, such as spells."
  "610.1":
    gist: "A one-shot effect happens once and does not last."
  "610.2":
    gist: "A one-shot effect can set up a delayed trigger."
  "610.3":
    gist: "An object moved \"until\" an event comes back right after that event."
  "610.3a":
    gist: "If the event came before the spell or activated ability resolved, the object stays put."
  "610.3b":
    gist: "If the event came before the trigger resolved, the object stays put."
  "610.3c":
    gist: "The object comes back under its owner's control."
  "610.3d":
    gist: "Returns caused by simultaneous events are simultaneous."
  "610.4":
    gist: "A permanent phased out \"until\" an event phases in right after it."
  "610.4a":
    gist: "Such a permanent does not phase in during the untap step."
  "610.4b":
    gist: "If the event came before the spell or activated ability resolved, nothing phases out."
  "610.4c":
    gist: "If the event came before the trigger resolved, nothing phases out."
  "610.4d":
    gist: "Phasing in caused by simultaneous events is simultaneous."
    untested: true
  "610.5":
    gist: "An ability that a static ability gives a spell as it is cast applies from when it is put on the stack."
  "611.1":
    gist: "A continuous effect changes objects, control, players or rules for some time."
    untestable: "It defines a term."
  "611.2":
    gist: "A resolving spell or ability can leave a continuous effect."
  "611.2a":
    gist: "Such an effect lasts as long as it says, or else for the whole game."
  "611.2b":
    gist: "A \"for as long as\" effect whose period is already over does nothing."
  "611.2c":
    gist: "A resolved change of characteristics or control has a fixed set of objects; a change of rules does not."
  "611.2d":
    gist: "A variable in such an effect is fixed on resolution."
  "611.2e":
    gist: "A permanent that is put in and \"is\" something enters that way; one that \"becomes\" or \"gains\" changes afterwards."
  "611.2f":
    gist: "An effect on a player's next spell starts when that spell is put on the stack."
  "611.3":
    gist: "A static ability can give a continuous effect."
  "611.3a":
    gist: "A static effect covers whatever fits its text at each moment."
  "611.3b":
    gist: "A static effect applies for all the time that its source is in the right zone."
  "611.3c":
    gist: "Static effects apply to a permanent as it enters, before triggers are checked."
  "611.3d":
    gist: "An ability granted along with a permission to play a card outlasts the source of the permission."
  "612.1":
    gist: "A text change rewrites an object's rules text or type line."
  "612.2":
    gist: "It changes words only where they are used in the named sense, and never a card's name."
  "612.2a":
    gist: "A text change that swaps a creature type in a token-making spell or ability applies even though the word also names the token."
  "612.3":
    gist: "Granted abilities are not text, so a text change misses them."
  "612.4":
    gist: "A token gets its subtypes and rules text from the effect that made it, and text-changing effects can alter both."
  "612.5":
    gist: "Exchanging text boxes swaps all of two objects' rules text."
  "612.6":
    gist: "Having another object's full text includes its name, cost, colour indicator and size."
  "612.7":
    gist: "Spy Kit gives the name of every nonlegendary creature card there is."
  "612.8":
    gist: "An effect that sets a name removes all other names."
  "612.9":
    gist: "A name sticker adds a word to the name."
    untested: true
  "612.10":
    gist: "Splice adds text after the spell's own, and removes none."
  "613.1":
    gist: "Characteristics start from the object itself, and effects then apply in layers."
  "613.1a":
    gist: "The first layer changes copiable values."
  "613.1b":
    gist: "The second layer changes control."
  "613.1c":
    gist: "The third layer changes text."
  "613.1d":
    gist: "The fourth layer changes types."
  "613.1e":
    gist: "The fifth layer changes colours."
  "613.1f":
    gist: "The sixth layer adds and removes abilities, keyword counters included."
  "613.1g":
    gist: "The seventh layer changes power and toughness."
  "613.2":
    gist: "The first layer has ordered sublayers, each going by timestamp and dependency."
  "613.2a":
    gist: "Copying, merging and size-setting \"as it enters\" choices come first."
  "613.2b":
    gist: "Being face down applies next."
  "613.2c":
    gist: "What results from the first layer is what can be copied."
  "613.3":
    gist: "In layers two to six, defining abilities go before other effects."
  "613.4":
    gist: "The seventh layer has ordered sublayers, each going by timestamp and dependency."
  "613.4a":
    gist: "Abilities that define power or toughness come first."
  "613.4b":
    gist: "Effects that set power or toughness come second."
  "613.4c":
    gist: "Bonuses, penalties and counters come third."
  "613.4d":
    gist: "Switching comes last."
  "613.5":
    gist: "The layers are always up to date, with no delay."
  "613.6":
    gist: "Each part of an effect applies in its own layer, to the same objects, even if the ability is lost on the way."
  "613.7":
    gist: "Within a layer, older effects apply before newer ones."
  "613.7a":
    gist: "A static effect takes the later timestamp of its object and of whatever granted the ability."
  "613.7b":
    gist: "An effect from a resolution is stamped as it is made."
  "613.7c":
    gist: "A new counter restamps all counters of its kind there."
  "613.7d":
    gist: "An object is stamped as it enters a zone."
  "613.7e":
    gist: "An attachment is restamped whenever it is attached."
  "613.7f":
    gist: "Turning face up or down restamps a permanent."
  "613.7g":
    gist: "Transforming or converting restamps a permanent."
    untested: true
  "613.7h":
    gist: "A plane, phenomenon or scheme is stamped as it is turned up."
    untested: true
  "613.7i":
    gist: "A vanguard is stamped as the game starts."
    untested: true
  "613.7j":
    gist: "A conspiracy is stamped as the game starts, and again if it is turned up."
    untested: true
  "613.7k":
    gist: "A sticker is stamped when placed, and again just after its object is."
    untested: true
  "613.7m":
    gist: "Simultaneous timestamps go in turn order from the active player, each ordering their own."
  "613.7n":
    gist: "An object's own static effect is older than a simultaneous one from whatever put it there."
    untested: true
  "613.8":
    gist: "Dependency takes precedence over timestamps."
  "613.8a":
    gist: "An effect depends on another in its layer that would alter its text, existence, objects or result."
  "613.8b":
    gist: "A dependent effect waits for what it depends on; a loop goes by timestamp."
  "613.8c":
    gist: "Dependencies are worked out afresh after each effect applies."
  "613.9":
    gist: "One effect can override another, or decide whether it applies."
  "613.10":
    gist: "Effects on players apply after objects are settled, by timestamp."
  "613.11":
    gist: "Effects on the rules apply last, by timestamp, apart from those on costs."
  "614.1":
    gist: "A replacement effect lies in wait for a matching event and swaps all or part of it; whether it applies is decided at each event, not in advance."
  "614.1a":
    gist: "Text using \"instead\" is a replacement effect."
  "614.1b":
    gist: "Text using \"skip\" is a replacement effect that swaps something for nothing."
  "614.1c":
    gist: "\"Enters with\", \"as this enters\" and \"enters as\" wordings are replacements: they are already done when the permanent arrives."
  "614.1d":
    gist: "Continuous effects saying how one permanent or a class of objects enters (for instance tapped) are replacements."
  "614.1e":
    gist: "\"As this is turned face up\" wording is a replacement effect, done during the turning with no use of the stack."
  "614.2":
    gist: "Some replacements concern damage from a source."
    untestable: "It points to another rule."
  "614.3":
    gist: "A replacement effect may be set up with no matching event in sight, and it stays until consumed or until its duration ends."
  "614.4":
    gist: "A replacement effect must already exist when the event occurs; one created later undoes nothing."
  "614.5":
    gist: "Each replacement effect applies at most once to an event, counting everything that event is turned into."
  "614.6":
    gist: "The original event does not occur and triggers nothing; the substitute event occurs and can trigger abilities, and any impossible part of it is dropped."
  "614.7":
    gist: "A replacement does nothing if its event never comes."
  "614.7a":
    gist: "Zero damage is no event, so effects that add to or redirect damage have nothing to replace."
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
  "614.11a":
    gist: "In a multi-card draw, each replacement finishes before the next draw."
  "614.11b":
    gist: "A follow-up on the drawn card is not applied to cards drawn through a replacement."
  "614.12":
    gist: "To pick entry replacements, view the permanent as it would be on the battlefield, counting earlier entry replacements, its own static abilities and existing continuous effects; its own blanket entry effect does not apply to itself."
  "614.12a":
    gist: "Choices about how a permanent enters are made before it enters."
  "614.12b":
    gist: "Choices for permanents that enter together must be affordable together."
  "614.12c":
    gist: "A permanent has only the ability of the anchor word chosen as it entered."
  "614.13":
    gist: "A replacement on entering can move other objects."
  "614.13a":
    gist: "It cannot move the entering object or any that enter with it."
  "614.13b":
    gist: "No object is moved twice by such replacements."
  "614.13c":
    gist: "A card entering from a library is passed over by milling or exiling done as it enters."
  "614.14":
    gist: "An ability that exiles cards by replacement is linked to the same object's ability that mentions the exiled cards, which sees only cards exiled by that replacement; an object gaining the pair keeps the link and mixes it with nothing else."
  "614.15":
    gist: "When a resolving spell or ability replaces part of its own effect, that replacement is applied ahead of all others."
  "614.16":
    gist: "Replacements on an effect making tokens or counters also apply to those made by other replacements."
  "614.17":
    gist: "\"Can't\" effects are not replacements, but work in a like way."
  "614.17a":
    gist: "A \"can't\" effect must be there before the event."
  "614.17b":
    gist: "A cost that includes an impossible event cannot be chosen."
  "614.17c":
    gist: "An impossible event is not replaced, except by a self-replacement."
  "614.17d":
    gist: "\"Can't\" effects on entering judge the permanent as it would be on the battlefield."
  "615.1":
    gist: "A prevention effect lies in wait for matching damage and stops all or part of it; whether it applies is decided at each event, not in advance."
  "615.1a":
    gist: "Text using \"prevent\" is a prevention effect and names the damage that will not be dealt."
  "615.2":
    gist: "Points to the rules on sources of damage."
    untestable: "It points to another rule."
  "615.3":
    gist: "A prevention effect may be set up with no damage in sight, and it stays until consumed or until its duration ends."
  "615.4":
    gist: "A prevention effect must already exist when the damage is dealt; one created later undoes nothing."
  "615.5":
    gist: "A rider on a prevention effect (which may use the amount prevented) happens right after the prevention, with nothing in between."
  "615.6":
    gist: "Prevented damage does not occur; whatever happens in its place can trigger abilities, and any impossible part of that is dropped."
  "615.7":
    gist: "A \"next N damage\" shield is a pool drained point by point across any number of sources and events; with simultaneous sources the protected player (or the permanent's controller) picks which damage it absorbs, and the excess is dealt."
  "615.8":
    gist: "A \"next time\" shield stops one whole instance of damage from its source."
  "615.9":
    gist: "A shield against a chosen source with some property checks it again at the damage; on a mismatch the damage goes through and the shield remains."
  "615.10":
    gist: "A static \"prevent N of that damage\" takes N off each applicable damage event, simultaneous ones too, and never runs out."
  "615.11":
    gist: "\"Prevent the next N\" over a group of creatures gives each member its own shield, and membership is fixed at resolution."
  "615.12":
    gist: "Unpreventable damage is dealt in full and spends no shield, though side effects of prevention happen."
  "615.12a":
    gist: "A prevention effect tries only once on unpreventable damage."
  "615.13":
    gist: "A trigger on prevention fires once for each application to simultaneous damage."
  "616.1":
    gist: "The affected player, or the affected object's controller (owner if none), picks among competing replacement and prevention effects, within the order of the subrules; several choosers go in APNAP order."
  "616.1a":
    gist: "Among competing effects, self-replacements go first."
  "616.1b":
    gist: "After self-replacements come effects that change who a permanent enters under."
  "616.1c":
    gist: "After changes of control come effects that make a permanent enter as a copy."
  "616.1d":
    gist: "After copy effects come effects that make a card enter back face up."
    untested: true
  "616.1e":
    gist: "When no earlier tier applies, any of the competing effects may be picked."
  "616.1f":
    gist: "After each effect is applied, the choice is made afresh among those that apply now."
  "616.1g":
    gist: "An effect on an outer event is applied before one on an event inside it."
  "616.2":
    gist: "An event produced by one replacement or prevention effect can be picked up by another that did not match the original event."
  "700.1":
    gist: "Whatever happens is an event, and an ability's wording decides how many events it sees."
  "700.2":
    gist: "A spell or ability that offers a bulleted choice is modal, and each bullet is a mode."
  "700.2a":
    gist: "Modes are picked while casting or activating, and one that would be illegal can't be picked."
  "700.2b":
    gist: "A trigger's modes are picked as it goes on the stack; with no legal mode it is removed."
  "700.2c":
    gist: "Only the chosen modes have targets."
  "700.2d":
    gist: "A mode is picked once unless the card allows repeats, each with its own targets."
  "700.2e":
    gist: "Where another player picks the mode, they do it at the usual time."
  "700.2f":
    gist: "New targets never change the mode."
  "700.2g":
    gist: "A copy has the original's modes."
  "700.2h":
    gist: "A cost printed before a mode is an additional cost of choosing it."
  "700.2i":
    gist: "Pawprint modes may be picked in any mix within the stated budget."
  "700.3":
    gist: "Effects can sort objects into temporary piles."
  "700.3a":
    gist: "Every object goes into one pile and no more."
    untested: true
  "700.3b":
    gist: "Piles only group objects, which keep their own identities."
    untestable: "It says what a pile is not, and no effect could tell the difference."
  "700.3c":
    gist: "Sorting into piles moves nothing between zones."
  "700.3d":
    gist: "Piles may be empty."
  "700.4":
    gist: "To die is to go from the battlefield to a graveyard."
  "700.5":
    gist: "Devotion counts the matching mana symbols in the costs of a player's permanents."
  "700.5a":
    gist: "Devotion is fixed after the copy, control and text layers, with its modifiers included."
  "700.6":
    gist: "Legendaries, artifacts and Sagas are historic."
  "700.7":
    gist: "\"This creature\" and the like mean the object, whatever it has since become."
  "700.8":
    gist: "A party is at most one each of Cleric, Rogue, Warrior and Wizard."
  "700.8a":
    gist: "The game counts a party by itself, from 0 to 4."
  "700.8b":
    gist: "One creature fills one party role, in whichever way counts highest."
  "700.8c":
    gist: "Four members make a full party."
  "700.8d":
    gist: "Choosing a party means picking at most one creature for each role."
  "700.9":
    gist: "A permanent is modified by a counter, Equipment or its controller's Aura."
  "700.10":
    gist: "A permanent was activated this turn if one of its abilities was."
  "700.11":
    gist: "A player descends whenever a permanent card reaches their graveyard."
  "700.12":
    gist: "Assassins, Mercenaries, Pirates, Rogues and Warlocks are outlaws."
  "700.12a":
    gist: "Outlaws that a player controls are permanents only."
  "700.13":
    gist: "Targeting an opponent, what they control or their graveyard's cards is a crime."
  "700.14":
    gist: "A player expends N when the mana they have spent on spells this turn reaches N."
  "700.15":
    gist: "\"Enters\" abbreviates entering the battlefield."
    untestable: "It only explains a wording."
  "701.2a":
    gist: "Activating puts an ability on the stack and pays for it, and normally only the controller may."
  "701.3a":
    gist: "Attaching moves an Aura, Equipment or Fortification onto something that it may legally be on."
  "701.3b":
    gist: "An attachment that is illegal or changes nothing doesn't happen."
  "701.3c":
    gist: "A new host gives the attachment a new timestamp."
  "701.3d":
    gist: "Ceasing to be attached for any reason, even a zone change, is becoming unattached."
  "701.5a":
    gist: "Casting moves a spell to the stack and pays for it."
  "701.5b":
    gist: "Casting a card means casting it as a spell."
    untestable: "It only explains a wording."
  "701.6a":
    gist: "What is countered leaves the stack without effect, a spell going to its owner's graveyard."
  "701.6b":
    gist: "Costs stay paid after a counter."
  "701.7a":
    gist: "Creating tokens puts them onto the battlefield as described."
  "701.7b":
    gist: "Replacing a token's creation ignores continuous effects; replacing its entering takes them into account."
  "701.7c":
    gist: "Older token wordings now read \"create\"."
    untestable: "It records a past change of card wording."
  "701.8a":
    gist: "A destroyed permanent goes to its owner's graveyard."
  "701.8b":
    gist: "Only \"destroy\", lethal damage and deathtouch destroy."
  "701.8c":
    gist: "Regeneration stands in for destruction."
  "701.9a":
    gist: "A discarded card goes from hand to its owner's graveyard."
  "701.9b":
    gist: "The discarding player picks the card unless told otherwise."
  "701.9c":
    gist: "A card discarded unseen into a hidden zone has no known characteristics."
  "701.10a":
    gist: "Doubling power or toughness is a modifier, not a setting."
  "701.10b":
    gist: "Doubling adds the value that the creature has on resolution."
  "701.10c":
    gist: "Doubling a negative value takes it further below zero."
  "701.10d":
    gist: "A life total is doubled by gaining or losing the difference."
  "701.10e":
    gist: "Counters are doubled by adding as many again."
  "701.10f":
    gist: "Mana is doubled by adding as much again."
  "701.10g":
    gist: "Doubling damage is a replacement."
  "701.12a":
    gist: "An exchange happens whole or not at all."
  "701.12b":
    gist: "Exchanged permanents swap controllers at once; with one controller nothing happens."
  "701.12c":
    gist: "Life totals are exchanged by gaining and losing life."
  "701.12d":
    gist: "Cards are exchanged between zones only if one player owns them all."
  "701.12e":
    gist: "A card exchanged for an attached one takes over its host."
  "701.12f":
    gist: "Zones are exchanged even when one is empty."
  "701.12g":
    gist: "Exchanged numbers take each other's value, by life change or by setting power or toughness."
  "701.12h":
    gist: "Exchanging text boxes is a text change."
  "701.13a":
    gist: "Exiling moves an object to exile from any zone."
  "701.14a":
    gist: "Fighting creatures damage each other by their power."
  "701.14b":
    gist: "There is no fight if either creature is gone, no creature or an illegal target."
  "701.14c":
    gist: "A creature fighting itself takes double its power."
  "701.14d":
    gist: "A fight's damage is noncombat damage."
  "701.15a":
    gist: "Goading lasts until the goader's next turn."
  "701.15b":
    gist: "A goaded creature must attack, and someone other than the goader if it can."
  "701.15c":
    gist: "Each player's goading adds requirements."
  "701.15d":
    gist: "One player's second goading adds none."
  "701.16a":
    gist: "Investigating makes a Clue."
  "701.17a":
    gist: "Milling moves cards from the top of a library to the graveyard."
  "701.17b":
    gist: "An effect mills what there is, but a choice or cost needs the full number."
  "701.17c":
    gist: "A milled card can be followed to any public zone."
  "701.17d":
    gist: "If \"the milled card\" turns out to be several, all count and their values add up."
  "701.18a":
    gist: "A land is played once a turn at sorcery timing, off the stack; putting one into play is different."
  "701.18b":
    gist: "Playing a card covers both land plays and casts."
  "701.18c":
    gist: "\"Play with\" refers to playing the game."
    untestable: "It only explains a wording."
  "701.18d":
    gist: "Spells that were once \"played\" are now cast."
    untestable: "It records a past change of card wording."
  "701.18e":
    gist: "Abilities that were once \"played\" are now activated."
    untestable: "It records a past change of card wording."
  "701.19a":
    gist: "A resolving spell or ability that regenerates a permanent sets up a shield against its next destruction this turn."
  "701.19b":
    gist: "Regeneration from a static ability applies to every destruction."
  "701.19c":
    gist: "\"Can't be regenerated\" stops shields from applying, not from being made."
  "701.20a":
    gist: "A revealed card is shown to all for as long as the effect, cost or trigger needs it."
  "701.20b":
    gist: "Revealing moves nothing."
  "701.20c":
    gist: "What is already revealed can be revealed once more."
  "701.20d":
    gist: "Reordering a library ends the revealing of the cards that moved."
    untested: true
  "701.20e":
    gist: "Looking is revealing to a single player."
  "701.21a":
    gist: "A player sacrifices only their own permanents, and that is not destruction."
  "701.22a":
    gist: "Scry sorts the top cards between the top and the bottom."
  "701.22b":
    gist: "Scry 0 is no scry."
  "701.22c":
    gist: "Players who scry together decide in turn order, and then the cards move."
  "701.22d":
    gist: "Scry triggers fire afterwards, even if there was nothing to sort."
  "701.23a":
    gist: "A search looks through the zone for a card that fits."
  "701.23b":
    gist: "A search of a hidden zone for a kind of card may come up empty."
  "701.23c":
    gist: "A search for an undefined quality finds nothing."
  "701.23d":
    gist: "A search for any cards must find as many as it can."
  "701.23e":
    gist: "Found cards stay secret unless the effect reveals them."
  "701.23f":
    gist: "A search cut down to part of a zone is still a search of it."
  "701.23g":
    gist: "An optional search is allowed even if its follow-up is impossible."
  "701.23h":
    gist: "Several searches before one shuffle count as one."
  "701.23i":
    gist: "Players who search together look at once and choose in turn order."
  "701.23j":
    gist: "A search outside the game offers the player's own fitting cards."
    untested: true
  "701.24a":
    gist: "Shuffling leaves an order that nobody knows."
  "701.24b":
    gist: "Cards found and then placed are left out of the shuffle."
  "701.24c":
    gist: "The library is shuffled even if the named objects never arrive."
  "701.24d":
    gist: "Shuffling in an empty set still shuffles."
  "701.24e":
    gist: "A library of one card or none still counts as shuffled."
  "701.24f":
    gist: "Simultaneous shuffles each trigger."
    untested: true
  "701.24g":
    gist: "A card placed during a shuffle keeps its place."
  "701.25a":
    gist: "Surveil sorts the top cards between the graveyard and the top."
  "701.25b":
    gist: "Extra cards seen while surveilling are sorted too."
  "701.25c":
    gist: "Surveil 0 is no surveil."
  "701.25d":
    gist: "Surveil triggers fire afterwards, even if there was nothing to sort."
  "701.26a":
    gist: "Only an untapped permanent can become tapped."
  "701.26b":
    gist: "Only a tapped permanent can become untapped."
  "701.27a":
    gist: "Transforming turns a double-faced permanent to its other face."
  "701.27b":
    gist: "Transforming is not turning face up or down."
  "701.27c":
    gist: "Anything that isn't double-faced ignores an order to transform."
  "701.27d":
    gist: "Nothing transforms into an instant or sorcery."
  "701.27e":
    gist: "\"Transforms into\" looks at the object just after it turns."
  "701.27f":
    gist: "A permanent's own ability doesn't transform it if it has turned over in the meantime."
  "701.27g":
    gist: "A transformed permanent is a single double-faced one with its back up."
  "701.34a":
    gist: "Proliferate adds one of each counter already on the chosen permanents and players."
  "701.34b":
    gist: "Proliferate gives a Two-Headed Giant team one poison counter at most."
  "701.37a":
    gist: "Monstrosity adds its counters only to a permanent that isn't yet monstrous."
  "701.37b":
    gist: "Being monstrous is an uncopied marker that lasts while the permanent stays."
  "701.37c":
    gist: "Other abilities share the X of monstrosity."
  "701.40a":
    gist: "A manifested card enters as a blank face-down 2/2."
  "701.40b":
    gist: "A manifested creature card turns up for its mana cost, as a special action."
  "701.40c":
    gist: "A manifested morph may use either way of turning up."
  "701.40d":
    gist: "A manifested card with disguise may use either way of turning up."
  "701.40e":
    gist: "Several cards are manifested one by one."
  "701.40f":
    gist: "A card that can't enter face down stays where and as it was."
  "701.40g":
    gist: "A manifested instant or sorcery is shown but never turns up."
  "701.40h":
    gist: "It points to the rules for face-down objects."
    untestable: "It only points to other rules."
  "701.43a":
    gist: "An exerted permanent misses its exerter's next untap step."
  "701.43b":
    gist: "Untapped or already exerted permanents can be exerted, and the effects end together."
  "701.43c":
    gist: "Only permanents can be exerted."
    untested: true
  "701.43d":
    gist: "Exerting on attack is an optional attack cost, with a linked trigger."
  "701.44a":
    gist: "Exploring takes a revealed land to hand, or else gives a counter and may bin the card."
  "701.44b":
    gist: "A permanent has explored even if no step was possible."
  "701.44c":
    gist: "A permanent that has left explores by last known information."
  "701.44d":
    gist: "Simultaneous explores go one at a time in turn order."
  "701.47a":
    gist: "Amass makes an Army if needed, then grows one and adds the subtype."
  "701.47b":
    gist: "A player has amassed even if no step was possible."
    untested: true
  "701.47c":
    gist: "The amassed Army is the chosen one, counters or not."
  "701.47d":
    gist: "Older amass cards now amass Zombies."
    untestable: "It records a past change of card wording."
  "701.49a":
    gist: "A first venture brings in a dungeon and starts at its top room."
    untested: true
  "701.49b":
    gist: "A further venture follows an arrow to the next room."
    untested: true
  "701.49c":
    gist: "Venturing from the last room completes the dungeon and starts another."
    untested: true
  "701.49d":
    gist: "Venturing into a named kind limits only which dungeon is started."
    untested: true
  "701.50a":
    gist: "Conniving draws and discards, with a counter for a nonland discard."
  "701.50b":
    gist: "A permanent has connived even if no step was possible."
  "701.50c":
    gist: "A permanent that has left connives by last known information."
  "701.50d":
    gist: "Simultaneous connives go one at a time in turn order."
  "701.50e":
    gist: "Connive N handles N cards, with a counter for each nonland discarded."
  "701.53a":
    gist: "Incubate N makes an Incubator with N +1/+1 counters."
  "701.53b":
    gist: "An Incubator is an artifact token that transforms for {2} into a 0/0 Phyrexian."
  "701.57a":
    gist: "Discover digs to a cheap enough nonland card, to cast free or keep."
  "701.57b":
    gist: "A player has discovered even if no step was possible."
  "701.57c":
    gist: "The card that discover stops at is the discovered card, cast or not."
  "701.62a":
    gist: "Manifest dread manifests one of the top two cards and bins the other."
  "701.62b":
    gist: "Its triggers fire afterwards, even if no step was possible."
  "701.66a":
    gist: "Earthbend animates a land with counters and haste, and returns it if it dies or is exiled."
  "701.66b":
    gist: "Earthbend triggers fire once the delayed return is set up."
    untested: true
  "702.2a":
    gist: "It classes deathtouch among the static abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.2b":
    gist: "Any damage from deathtouch destroys a creature at the next state check."
  "702.2c":
    gist: "One point from deathtouch counts as lethal when assigning combat damage."
  "702.2d":
    gist: "Deathtouch works from any zone."
  "702.2e":
    gist: "A source that has moved has deathtouch if it last did."
  "702.2f":
    gist: "Having deathtouch twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.3a":
    gist: "It classes defender among the static abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.3b":
    gist: "Defender forbids attacking."
  "702.3c":
    gist: "Having defender twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.4a":
    gist: "It classes double strike among the static abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.4b":
    gist: "Double strikers deal damage in both combat damage steps."
  "702.4c":
    gist: "Losing double strike after the first step loses the second hit."
  "702.4d":
    gist: "A first striker that gains double strike after its hit gets another."
  "702.4e":
    gist: "Having double strike twice adds nothing."
  "702.5a":
    gist: "Enchant limits both an Aura's target and its host."
  "702.5b":
    gist: "It points to the rules for Auras."
    untestable: "It only points to other rules."
  "702.5c":
    gist: "An Aura must satisfy all of its enchant abilities."
    untested: true
  "702.5d":
    gist: "An Aura for players goes on players only."
  "702.6a":
    gist: "Equip attaches to your own target creature at sorcery timing."
  "702.6b":
    gist: "It points to the rules for Equipment."
    untestable: "It only points to other rules."
  "702.6c":
    gist: "A quality on equip limits that ability's target, not what may carry the Equipment."
  "702.6d":
    gist: "Any of several equip abilities may be used."
  "702.6e":
    gist: "Equip planeswalker attaches to your planeswalker as if to a creature."
  "702.7a":
    gist: "It classes first strike among the static abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.7b":
    gist: "First strikers deal damage in a step of their own, before the rest."
  "702.7c":
    gist: "Gaining or losing first strike between the steps neither costs nor adds a hit."
  "702.7d":
    gist: "Having first strike twice adds nothing."
  "702.8a":
    gist: "Flash lets a card be played at instant timing."
  "702.8b":
    gist: "Having flash twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.9a":
    gist: "It classes flying among the evasion abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.9b":
    gist: "Only flying or reach can block a flier, which may itself block anything."
  "702.9c":
    gist: "Having flying twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.10a":
    gist: "It classes haste among the static abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.10b":
    gist: "Haste allows attacking at once."
  "702.10c":
    gist: "Haste allows tap and untap costs at once."
  "702.10d":
    gist: "Having haste twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.11a":
    gist: "It classes hexproof among the static abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.11b":
    gist: "Opponents can't target a permanent with hexproof."
  "702.11c":
    gist: "Opponents can't target a player with hexproof."
  "702.11d":
    gist: "Hexproof from a quality stops only opponents' sources that have it."
  "702.11e":
    gist: "Whatever removes, ignores or looks for hexproof covers its variants."
  "702.11f":
    gist: "Hexproof from two qualities is two abilities."
  "702.11g":
    gist: "Hexproof from each of a characteristic is one ability for every value."
  "702.11h":
    gist: "Having hexproof twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.12a":
    gist: "It classes indestructible among the static abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.12b":
    gist: "An indestructible permanent survives destroy effects and lethal damage."
  "702.12c":
    gist: "Having indestructible twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.14a":
    gist: "Landwalk may name any mix of land types, card types and supertypes."
  "702.14b":
    gist: "It classes landwalk among the evasion abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.14c":
    gist: "A landwalker is unblockable while the defender has a fitting land."
  "702.14d":
    gist: "Having the same landwalk doesn't help a blocker."
  "702.14e":
    gist: "Having landwalk twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.15a":
    gist: "It classes lifelink among the static abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.15b":
    gist: "Damage from lifelink also gains its controller that much life."
  "702.15c":
    gist: "A source that has moved has lifelink if it last did."
  "702.15d":
    gist: "Lifelink works from any zone."
  "702.15e":
    gist: "Each lifelink source makes a life gain of its own."
  "702.15f":
    gist: "Having lifelink twice adds nothing."
  "702.16a":
    gist: "Protection may name any quality, and a type covers sources in every zone."
  "702.16b":
    gist: "Protection stops targeting by sources with the quality."
  "702.16c":
    gist: "Protection keeps off and sheds Auras with the quality."
  "702.16d":
    gist: "Protection keeps off and unattaches Equipment and Fortifications with the quality."
  "702.16e":
    gist: "Protection prevents damage from sources with the quality."
  "702.16f":
    gist: "Protection stops blocks by creatures with the quality."
  "702.16g":
    gist: "Protection from two qualities is two abilities."
  "702.16h":
    gist: "Protection from each of a characteristic is one ability for every value."
  "702.16i":
    gist: "Protection from each of a set is one ability for every member."
  "702.16j":
    gist: "Protection from everything applies to every object."
  "702.16k":
    gist: "Protection from a player applies to all that they control, and what they own uncontrolled."
  "702.16m":
    gist: "Having protection twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.16n":
    gist: "An Aura may exempt Auras from the protection that it gives, but from no other."
  "702.16p":
    gist: "Protection that spares what is already attached still bars newcomers."
  "702.17a":
    gist: "It classes reach among the static abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.17b":
    gist: "Reach lets a creature block fliers."
  "702.17c":
    gist: "Having reach twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.18a":
    gist: "Nobody can target what has shroud."
  "702.18b":
    gist: "Having shroud twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.19a":
    gist: "Trample matters only for an attacker's combat damage."
  "702.19b":
    gist: "A trampler may assign past its blockers once each has lethal damage, ignoring prevention."
  "702.19c":
    gist: "Trample over planeswalkers lets damage beyond loyalty reach the controller."
  "702.19d":
    gist: "A blocked trampler with no blockers left assigns everything onward."
  "702.19e":
    gist: "Trample over planeswalkers reaches the player when the planeswalker has left combat."
  "702.19f":
    gist: "Without that variant, an attack on a planeswalker never hurts the player."
  "702.19g":
    gist: "Having trample twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.20a":
    gist: "It classes vigilance among the static abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.20b":
    gist: "A creature with vigilance attacks without tapping."
  "702.20c":
    gist: "Having vigilance twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.21a":
    gist: "Ward counters an opponent's targeting spell or ability unless they pay."
  "702.21b":
    gist: "A ward's X is worked out on resolution."
  "702.24a":
    gist: "Each upkeep adds an age counter; pay for all of them or sacrifice."
  "702.24b":
    gist: "Several cumulative upkeeps trigger apart and share the age counters."
  "702.26a":
    gist: "Before untapping, the active player's phasing permanents go out and their phased-out ones return."
  "702.26b":
    gist: "A phased-out permanent is treated as absent and leaves combat."
  "702.26c":
    gist: "A permanent that phases in exists again."
  "702.26d":
    gist: "Phasing changes no zone or control, so counters and tokens stay and nothing triggers."
  "702.26e":
    gist: "A resolving effect leaves phased-out permanents out of its set."
  "702.26f":
    gist: "Effects can run out during phasing, and \"for as long as\" ones lose track."
  "702.26g":
    gist: "Attachments phase out and in with their host."
  "702.26h":
    gist: "Phasing out both ways at once counts as indirect."
    untested: true
  "702.26i":
    gist: "An attachment that phased out alone returns to its host if that is still there."
  "702.26j":
    gist: "Phasing triggers no attach or unattach ability."
  "702.26k":
    gist: "Phased-out permanents leave the game with their owner, triggering nothing."
  "702.26m":
    gist: "A skipped untap step has no phasing."
  "702.26n":
    gist: "What phased out under a departed player returns after their turn would have begun."
  "702.26p":
    gist: "Having phasing twice adds nothing."
  "702.27a":
    gist: "Buyback is an optional extra cost that returns the resolving spell to hand."
  "702.28a":
    gist: "It classes shadow among the evasion abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.28b":
    gist: "Blocks happen only between creatures that both have shadow or both lack it."
  "702.28c":
    gist: "Having shadow twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.29a":
    gist: "Cycling pays and discards the card from hand to draw."
  "702.29b":
    gist: "Cycling exists in every zone, though it works only in hand."
  "702.29c":
    gist: "\"When you cycle this\" triggers from wherever the card ends up."
  "702.29d":
    gist: "\"Cycles or discards\" triggers once for a cycled card."
  "702.29e":
    gist: "Typecycling searches for a card of that type in place of drawing."
  "702.29f":
    gist: "Typecycling counts as cycling for all purposes."
  "702.30a":
    gist: "Echo demands its cost in the first upkeep after you gain the permanent."
  "702.30b":
    gist: "Old echo cards now have their mana cost as the echo cost."
    untestable: "It records a past change of card wording."
  "702.33a":
    gist: "Kicker is an optional additional cost."
  "702.33b":
    gist: "\"And/or\" gives two separate kickers."
  "702.33c":
    gist: "Multikicker is a kicker payable any number of times."
  "702.33d":
    gist: "A spell is kicked once its caster declares a kicker cost."
  "702.33e":
    gist: "\"If it was kicked\" refers only to the object's own kicker."
  "702.33f":
    gist: "An ability may be tied to one of several kickers."
  "702.33g":
    gist: "Targets of the kicked part are chosen only when kicked."
  "702.33h":
    gist: "Sticker kicker also gives a ticket and a sticker."
    untested: true
  "702.34a":
    gist: "Flashback casts from the graveyard for its own cost, and the card is exiled on leaving the stack."
  "702.35a":
    gist: "A discarded madness card is exiled, then cast for that cost or put in the graveyard."
  "702.35b":
    gist: "The madness cost is an alternative cost."
  "702.35c":
    gist: "An uncast madness card can still be found as the discarded card."
    untested: true
  "702.36a":
    gist: "It classes fear among the evasion abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.36b":
    gist: "Only artifact or black creatures block fear."
  "702.36c":
    gist: "Having fear twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.37a":
    gist: "Morph allows casting as a blank face-down 2/2 for {3}."
  "702.37b":
    gist: "Megamorph is morph with a +1/+1 counter when its cost is paid."
  "702.37c":
    gist: "A morph is judged, cast and put into play as the face-down 2/2."
  "702.37d":
    gist: "Casting face down needs an ability that allows it."
  "702.37e":
    gist: "Paying the morph cost turns it up as a special action, with no entering."
  "702.37f":
    gist: "Other abilities share the X of the morph cost."
  "702.37g":
    gist: "It points to the rules for face-down objects."
    untestable: "It only points to other rules."
  "702.40a":
    gist: "Storm copies the spell for each earlier spell this turn, with new targets allowed."
  "702.40b":
    gist: "Every instance of storm triggers."
  "702.41a":
    gist: "Affinity takes {1} off for each matching thing you control."
  "702.41b":
    gist: "Every instance of affinity applies."
  "702.42a":
    gist: "Entwine buys all the modes for an extra cost."
  "702.42b":
    gist: "Entwined modes happen in printed order."
  "702.45a":
    gist: "Bushido gives a bonus on blocking or being blocked."
  "702.45b":
    gist: "Every instance of bushido triggers."
  "702.47a":
    gist: "Splice reveals a card in hand to add its text to a spell, for an extra cost."
  "702.47b":
    gist: "A card is spliced once, only if its choices can be made, and after the main text."
  "702.47c":
    gist: "Splicing adds rules text and no other characteristic."
  "702.47d":
    gist: "Spliced text takes its targets as usual."
  "702.47e":
    gist: "Spliced text ends when the spell leaves the stack."
  "702.49a":
    gist: "Ninjutsu swaps an unblocked attacker for this card, tapped and attacking."
  "702.49b":
    gist: "The Ninja stays revealed while the ability is on the stack."
  "702.49c":
    gist: "The Ninja attacks what the returned creature attacked."
  "702.49d":
    gist: "Commander ninjutsu also works from the command zone."
  "702.51a":
    gist: "With convoke, each tapped creature pays one generic mana or one of its colour."
  "702.51b":
    gist: "Convoke pays the total cost and doesn't change it."
  "702.51c":
    gist: "The creatures tapped this way convoked the spell."
  "702.51d":
    gist: "Having convoke twice adds nothing."
  "702.61a":
    gist: "Split second bars other spells and non-mana abilities while on the stack."
  "702.61b":
    gist: "Mana abilities, special actions and triggers go on under split second."
  "702.61c":
    gist: "Having split second twice adds nothing."
    untestable: "A second instance has nothing that it could add."
  "702.62a":
    gist: "Suspend exiles a card with time counters and casts it free, with haste, when they run out."
  "702.62b":
    gist: "A suspended card is exiled, has suspend and has a time counter."
  "702.62c":
    gist: "A ban on casting a card also stops suspending it."
  "702.62d":
    gist: "The free cast from suspend is an alternative cost."
  "702.66a":
    gist: "With delve, each card exiled from your graveyard pays one generic mana."
  "702.66b":
    gist: "Delve pays the total cost and doesn't change it."
  "702.66c":
    gist: "Having delve twice adds nothing."
  "702.73a":
    gist: "A changeling has all creature types in every zone."
  "702.74a":
    gist: "Evoke is an alternative cost that sacrifices the permanent when it enters."
  "702.79a":
    gist: "Persist returns a dead permanent with a -1/-1 counter if it had none."
  "702.80a":
    gist: "Wither damages creatures with -1/-1 counters."
  "702.80b":
    gist: "A source that has moved has wither if it last did."
  "702.80c":
    gist: "Wither works from any zone."
  "702.80d":
    gist: "Having wither twice adds nothing."
  "702.83a":
    gist: "Exalted gives your lone attacker +1/+1."
  "702.83b":
    gist: "Attacking alone means being the only declared attacker."
  "702.84a":
    gist: "Unearth returns the card with haste at sorcery timing, to be exiled at end of turn or on leaving."
  "702.85a":
    gist: "Cascade digs to a cheaper nonland card, which may be cast free."
  "702.85b":
    gist: "\"As you cascade\" comes after the exiling and before the cast."
  "702.85c":
    gist: "Every instance of cascade triggers."
  "702.88a":
    gist: "A rebound spell cast from hand is exiled and may be cast free next upkeep."
  "702.88b":
    gist: "The free cast from rebound is an alternative cost."
  "702.88c":
    gist: "Having rebound twice adds nothing."
  "702.90a":
    gist: "It classes infect among the static abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.90b":
    gist: "Infect damages players with poison counters."
  "702.90c":
    gist: "Infect damages creatures with -1/-1 counters."
  "702.90d":
    gist: "A source that has moved has infect if it last did."
  "702.90e":
    gist: "Infect works from any zone."
    untested: true
  "702.90f":
    gist: "Having infect twice adds nothing."
  "702.93a":
    gist: "Undying returns a dead permanent with a +1/+1 counter if it had none."
  "702.96a":
    gist: "Overload is an alternative cost that turns \"target\" into \"each\"."
  "702.96b":
    gist: "An overloaded spell has no targets and reaches what it couldn't target."
  "702.96c":
    gist: "Overloading changes the spell's text."
    untested: true
  "702.102a":
    gist: "Fuse lets both halves be cast together from hand."
  "702.102b":
    gist: "A fused spell combines both halves' characteristics."
  "702.102c":
    gist: "A fused spell costs both halves."
  "702.102d":
    gist: "A fused spell resolves left half first."
  "702.103a":
    gist: "Bestow is an alternative cost."
  "702.103b":
    gist: "A bestowed spell is an Aura with enchant creature, and needs a target."
  "702.103c":
    gist: "A copy of a bestowed spell is bestowed."
  "702.103d":
    gist: "Whether it may be cast is judged on the Aura."
  "702.103e":
    gist: "A bestowed spell with an illegal target resolves as a creature."
  "702.103f":
    gist: "A bestowed Aura without a legal host stays as a creature."
  "702.103g":
    gist: "Phasing in unattached ends being bestowed."
  "702.108a":
    gist: "Prowess gives +1/+1 for each noncreature spell you cast."
  "702.108b":
    gist: "Every instance of prowess triggers."
  "702.109a":
    gist: "Dash is an alternative cost that gives haste and returns the creature at end of turn."
  "702.111a":
    gist: "It classes menace among the evasion abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.111b":
    gist: "Menace takes at least two blockers."
  "702.111c":
    gist: "Having menace twice adds nothing."
  "702.114a":
    gist: "Devoid makes an object colourless in every zone."
  "702.122a":
    gist: "Crew taps other creatures with enough power to animate the Vehicle for the turn."
  "702.122b":
    gist: "A creature tapped for the crew cost crews the Vehicle."
  "702.122c":
    gist: "A creature that can't crew can't pay a crew cost."
  "702.122d":
    gist: "A Vehicle becomes crewed when its crew ability resolves."
  "702.124a":
    gist: "Partner abilities allow two commanders."
  "702.124b":
    gist: "A pair of commanders takes two of the 100 slots, and each begins in the command zone."
  "702.124c":
    gist: "Two commanders pool their colour identities."
  "702.124d":
    gist: "Each commander has its own tax and damage tally."
  "702.124e":
    gist: "\"Your commander\" means either, and you pick where it matters."
  "702.124f":
    gist: "Different partner abilities don't pair."
  "702.124g":
    gist: "A card uses one partner ability, and two commanders is the limit."
  "702.124h":
    gist: "Two legendary cards with plain partner may pair."
  "702.124i":
    gist: "Cards with the same named kind of partner may pair."
  "702.124j":
    gist: "Partner with pairs two named cards, and fetches the other on entering."
  "702.124k":
    gist: "Choose a Background pairs the card with a legendary Background."
  "702.124m":
    gist: "Doctor's companion pairs with a legend that is only a Time Lord Doctor."
  "702.124n":
    gist: "A mention of partner covers only the variants that bear that word."
    untested: true
  "702.127a":
    gist: "An aftermath half is cast only from the graveyard, and then exiled."
  "702.138a":
    gist: "Escape is an alternative cost for casting from the graveyard."
  "702.138b":
    gist: "What was cast that way, and its permanent, escaped."
  "702.138c":
    gist: "\"Escapes with\" counters applies only if it escaped."
  "702.138d":
    gist: "\"Escapes with\" an ability applies only if it escaped."
  "702.140a":
    gist: "Mutate is an alternative cost that targets a non-Human with the same owner."
    untested: true
  "702.140b":
    gist: "With an illegal target it resolves as a plain creature."
    untested: true
  "702.140c":
    gist: "With a legal target it merges, on top or underneath."
    untested: true
  "702.140d":
    gist: "Merging this way triggers \"mutates\" abilities."
    untested: true
  "702.140e":
    gist: "The pile has everyone's abilities and the top card's other characteristics."
    untested: true
  "702.140f":
    gist: "Effects on the mutating spell carry over to the merged permanent."
    untested: true
  "702.143a":
    gist: "Foretell exiles a card face down for {2} on your turn, to cast on a later turn for its foretell cost."
  "702.143b":
    gist: "Foretelling is a special action."
  "702.143c":
    gist: "A card exiled that way, and the spell it becomes, was foretold."
  "702.143d":
    gist: "An effect can make an exiled card foretold and give it a cost."
  "702.143e":
    gist: "Foretold cards must be kept distinguishable."
    untestable: "It is about handling physical cards."
  "702.143f":
    gist: "Foretold cards are shown when their owner leaves or the game ends."
    untested: true
  "702.145a":
    gist: "Daybound and nightbound sit on opposite faces."
    untestable: "It describes how cards are printed."
  "702.145b":
    gist: "A daybound permanent enters or turns back face up at night, and transforms no other way."
  "702.145c":
    gist: "A daybound front face at night transforms at once."
  "702.145d":
    gist: "Daybound makes it day if it is neither."
  "702.145e":
    gist: "A nightbound permanent turns front face up by day, and transforms no other way."
  "702.145f":
    gist: "A nightbound back face by day transforms at once."
  "702.145g":
    gist: "Nightbound with no daybound about makes it night if it is neither."
    untested: true
  "702.164a":
    gist: "It classes toxic among the static abilities."
    untestable: "It only says what kind of ability this is; the next rules give the behaviour."
  "702.164b":
    gist: "A creature's toxic values add up."
  "702.164c":
    gist: "Toxic adds its poison to combat damage dealt to a player."
  "702.168a":
    gist: "Disguise allows casting as a face-down 2/2 with ward {2} for {3}."
  "702.168b":
    gist: "A disguised card is judged, cast and put into play as that 2/2."
  "702.168c":
    gist: "Casting face down needs an ability that allows it."
  "702.168d":
    gist: "Paying the disguise cost turns it up as a special action, with no entering."
  "702.168e":
    gist: "Other abilities share the X of the disguise cost."
  "702.168f":
    gist: "It points to the rules for face-down objects."
    untestable: "It only points to other rules."
  "702.170a":
    gist: "Plot exiles a card from hand for its cost at sorcery timing."
  "702.170b":
    gist: "Plotting is a special action."
  "702.170c":
    gist: "Effects can also make exiled cards plotted."
  "702.170d":
    gist: "A plotted card is cast free at sorcery timing on a later turn."
  "702.170e":
    gist: "\"Plotting a card\" means the special action."
    untested: true
  "702.170f":
    gist: "Plot may be allowed from another zone."
  "702.171a":
    gist: "Saddle taps other creatures with enough power, at sorcery timing."
  "702.171b":
    gist: "Being saddled is an uncopied marker that lasts the turn."
  "702.171c":
    gist: "A creature tapped for the cost saddles the permanent."
  "702.177a":
    gist: "An exhaust ability is activated only once."
  "702.177b":
    gist: "Beginning to activate an exhaust ability already counts as having done so."
    untested: true
  "702.178a":
    gist: "A max speed ability is there while your speed is 4."
  "702.178b":
    gist: "It works from the zones that the granted ability names."
  "702.179a":
    gist: "Start your engines! gives speed 1 to a controller with none."
  "702.179b":
    gist: "Players begin without speed."
  "702.179c":
    gist: "Raising no speed by N gives N."
    untested: true
  "702.179d":
    gist: "Speed rises once on each of your turns when an opponent loses life, up to 4."
  "702.179e":
    gist: "Speed 4 is max speed."
  "702.179f":
    gist: "No speed reads as 0."
    untested: true
  "702.184a":
    gist: "Station taps another creature for charge counters equal to its power, at sorcery timing."
  "702.184b":
    gist: "Station cards have their own layout and symbols."
    untestable: "It describes how cards are printed."
  "702.184c":
    gist: "An effect may make station use something other than power."
  "702.185a":
    gist: "Warp is an alternative cost from hand; the permanent is exiled at end of turn and castable later."
  "702.185b":
    gist: "A warped card is one that warp's delayed trigger exiled."
    untested: true
  "702.185c":
    gist: "A spell was warped if it was cast for its warp cost."
  "703.1":
    gist: "Turn-based actions happen by themselves, off the stack."
  "703.1a":
    gist: "An ability that waits for a step is a trigger and not a turn-based action."
  "703.2":
    gist: "Nobody controls a turn-based action."
    untestable: "No card or rule asks who controls one."
  "703.3":
    gist: "A step's turn-based actions precede state-based actions, triggers and priority."
  "703.4":
    gist: "Heads the list of turn-based actions."
    untestable: "It only introduces its subrules."
  "703.4a":
    gist: "The untap step opens with phasing."
  "703.4b":
    gist: "Day and night are checked after phasing."
  "703.4c":
    gist: "The active player then untaps their permanents together."
  "703.4d":
    gist: "The draw step opens with the active player's draw."
  "703.4e":
    gist: "The archenemy starts a scheme as their first main phase opens."
    untested: true
  "703.4f":
    gist: "The active player's Sagas gain a lore counter as the first main phase opens."
  "703.4g":
    gist: "The roll for Attractions follows the lore counters."
    untested: true
  "703.4h":
    gist: "In some multiplayer games a defending player is picked as combat opens."
    untested: true
  "703.4i":
    gist: "The declare attackers step opens with the declaration of attackers."
  "703.4j":
    gist: "The declare blockers step opens with the declaration of blockers."
  "703.4k":
    gist: "The combat damage step opens with assignment, in turn order."
  "703.4m":
    gist: "All assigned combat damage is then dealt together."
  "703.4n":
    gist: "Cleanup opens with the active player discarding down to hand size."
  "703.4p":
    gist: "Damage and effects for the turn then end together."
  "703.4q":
    gist: "Mana pools empty at the end of every step and phase."
  "704.1":
    gist: "State-based actions happen by themselves when their conditions hold, without the stack."
  "704.1a":
    gist: "A card ability that watches a game state is a triggered ability and no state-based action."
  "704.2":
    gist: "State-based checks run all game long and have no controller, so they never count as something a player's spell or ability did."
  "704.3":
    gist: "Before any priority, state-based actions are done together and repeated, then triggers are stacked, until all is quiet."
  "704.4":
    gist: "State-based actions ignore what is true only in the middle of a resolution."
  "704.5":
    gist: "Heads the list of state-based actions."
    untestable: "It only introduces its subrules."
  "704.5a":
    gist: "A player with no life left loses."
  "704.5b":
    gist: "A player who tried to draw from an empty library loses."
  "704.5c":
    gist: "Ten poison counters lose the game, outside Two-Headed Giant."
  "704.5d":
    gist: "A token off the battlefield disappears."
  "704.5e":
    gist: "A copy of a spell or card disappears outside the zones where it can exist."
  "704.5f":
    gist: "A creature with no toughness goes to the graveyard, and cannot regenerate."
  "704.5g":
    gist: "Marked damage of at least its toughness destroys a creature."
  "704.5h":
    gist: "Any fresh deathtouch damage destroys a creature."
  "704.5i":
    gist: "A planeswalker at 0 loyalty goes to its owner's graveyard."
  "704.5j":
    gist: "The legend rule: a player with several legendary permanents of one name keeps one, and the others go to the graveyard."
  "704.5k":
    gist: "The world rule: only the newest world permanent stays, and none on a tie."
  "704.5m":
    gist: "An Aura that is attached illegally, or to nothing, goes to its owner's graveyard."
  "704.5n":
    gist: "An Equipment or Fortification that is attached illegally comes off and stays on the battlefield."
  "704.5p":
    gist: "A creature, battle or other permanent that should not be attached comes off and stays."
  "704.5q":
    gist: "+1/+1 and -1/-1 counters cancel in pairs."
  "704.5r":
    gist: "Counters beyond a permanent's own limit are removed."
  "704.5s":
    gist: "A Saga at its last chapter is sacrificed once no chapter of it is pending."
  "704.5t":
    gist: "A finished dungeon leaves once no room of it is pending."
    untested: true
  "704.5u":
    gist: "With space sculptor about, creatures with no sector are given one."
    untested: true
  "704.5v":
    gist: "A battle with no defense goes to the graveyard once no trigger of it is pending."
  "704.5w":
    gist: "An unattacked battle with no protector gets one, or goes to the graveyard."
  "704.5x":
    gist: "A Siege protected by its own controller gets a new protector, or goes to the graveyard."
  "704.5y":
    gist: "Of one player's Roles on a permanent, only the newest stays."
  "704.5z":
    gist: "Start your engines! gives speed 1 to a player with none."
  "704.6":
    gist: "Variants add state-based actions."
    untestable: "It only introduces its subrules."
  "704.6a":
    gist: "A Two-Headed Giant team with no life left loses."
  "704.6b":
    gist: "A Two-Headed Giant team loses at fifteen poison counters."
  "704.6c":
    gist: "Twenty-one combat damage from one commander loses the game."
  "704.6d":
    gist: "A commander newly in a graveyard or exile may be moved to the command zone."
  "704.6e":
    gist: "A finished scheme that is not ongoing goes under its deck."
    untested: true
  "704.6f":
    gist: "The planar controller leaves a phenomenon once its trigger is done."
    untested: true
  "704.7":
    gist: "One replacement covers all simultaneous state-based actions with the same result."
  "704.8":
    gist: "A permanent removed by state-based actions is remembered as it was before any of that batch."
  "705.1":
    gist: "A coin, or whatever stands for it, has two equally likely sides."
  "705.2":
    gist: "The flipper alone wins or loses a flip, by calling it, unless only the side matters."
  "705.3":
    gist: "An effect can dictate a flip's side or winner."
  "706.1":
    gist: "The effect says which dice are rolled, and how many."
  "706.1a":
    gist: "A die with N sides gives 1 to N with equal chances."
  "706.1b":
    gist: "Players may agree on a fair substitute for a die."
    untestable: "It is about equipment at the table."
  "706.2":
    gist: "A roll's result is the natural number with all modifiers applied."
  "706.2a":
    gist: "A modifier may be optional or have a cost, for which mana can be made."
    untested: true
  "706.2b":
    gist: "The roller orders modifiers, with rerolls before additions and subtractions."
    untested: true
  "706.3":
    gist: "Some rolls come with a table of results."
    untestable: "It only introduces its subrules."
  "706.3a":
    gist: "The row whose range holds the result is what happens."
  "706.3b":
    gist: "A roll, its modifiers and its table are one ability."
    untested: true
  "706.3c":
    gist: "Rolling again uses the same dice and modifiers."
    untested: true
  "706.4":
    gist: "Without a table, the text says what the result does."
  "706.5":
    gist: "Doubles are two equal results."
    untested: true
  "706.6":
    gist: "An ignored roll never happened."
  "706.7":
    gist: "The planar die counts as a roll, but has no number."
    untested: true
  "706.8":
    gist: "One card stores die results and rerolls them."
    untestable: "It only introduces its subrules."
  "706.8a":
    gist: "Storing a result notes the die and its number on the permanent."
    untested: true
  "706.8b":
    gist: "Rerolling stored results replaces them, using the same kinds of dice."
    untested: true
  "706.8c":
    gist: "The abilities that store and use results are linked."
    untested: true
  "707.1":
    gist: "Objects can become copies of others, and tokens can be made as copies."
  "707.2":
    gist: "A copy takes printed values as changed by copying and being face down, and a spell's choices, but nothing else."
  "707.2a":
    gist: "A copy has the original's colour, and each of its abilities once."
  "707.2b":
    gist: "A copy does not follow later changes to the original."
  "707.2c":
    gist: "A static copy effect fixes its values when it first applies."
  "707.3":
    gist: "Copied values, read through the copy's own status, are what further copies take."
  "707.4":
    gist: "Becoming a different copy is not entering or leaving, and other effects stay."
  "707.5":
    gist: "Something that enters as a copy has the copied enters replacements and triggers."
  "707.6":
    gist: "A permanent's choices are not copied; an entering copy makes its own."
  "707.7":
    gist: "Copied linked abilities are linked with each other only."
  "707.8":
    gist: "A double-faced permanent is copied as the face that is up."
  "707.8a":
    gist: "A token made as a copy of a double-faced object has both faces, with the same one up."
  "707.9":
    gist: "A copy effect can have exceptions."
  "707.9a":
    gist: "An ability gained in copying can itself be copied."
  "707.9b":
    gist: "A characteristic changed in copying can itself be copied."
  "707.9c":
    gist: "A copy effect can leave some characteristics as they were."
  "707.9d":
    gist: "A characteristic that is kept or set loses its defining ability, unless types are only added."
  "707.9e":
    gist: "An extra effect of a copy effect is lost if another copy effect follows."
  "707.9f":
    gist: "A conditional exception looks at what the copy would be without it."
  "707.9g":
    gist: "A trigger linked with a copy effect is lost if another copy effect follows."
  "707.10":
    gist: "A copy on the stack keeps the original's decisions, is not cast or activated, and belongs to its maker."
  "707.10a":
    gist: "A copy of a spell or card disappears outside the zones where it can exist."
  "707.10b":
    gist: "A copied ability has the original's source, and counts as the same ability."
  "707.10c":
    gist: "Old targets of a copy may stay even if illegal, but new ones must be legal."
  "707.10d":
    gist: "Copying for each possible target makes one copy for each legal one."
  "707.10e":
    gist: "A copy with a named target is made only if that is legal, and takes one where there are several."
  "707.10f":
    gist: "A copied permanent spell resolves into a token."
  "707.10g":
    gist: "A copy of a double-faced permanent spell has both faces, as has its token."
  "707.11":
    gist: "An effect that names a permanent follows it through changes of name."
  "707.12":
    gist: "A copy of a card that is cast is made where the card is, and cast like any spell."
  "707.13":
    gist: "Garth One-Eye makes its copy from the Oracle text, outside the game."
    untested: true
  "707.14":
    gist: "Magar copies the noted card as it last was in the graveyard."
    untested: true
  "708.1":
    gist: "Introduces face-down objects."
    untestable: "It only introduces the section."
  "708.2":
    gist: "A face-down object has just the characteristics listed for it, and those are what is copied."
  "708.2a":
    gist: "By default a face-down permanent is a 2/2 creature with nothing else."
  "708.2b":
    gist: "Turning a face-down permanent face down changes nothing."
  "708.3":
    gist: "A card put in face down has no enters abilities of its own."
  "708.4":
    gist: "A card cast face down is judged and seen as the face-down spell, and enters face down."
  "708.5":
    gist: "Only its controller may look at a face-down spell or permanent."
  "708.6":
    gist: "Players must keep their face-down objects distinguishable."
    untestable: "It is about handling cards at the table."
  "708.7":
    gist: "What made a permanent face down may let it be turned up; spells normally cannot be."
  "708.8":
    gist: "Turning face up restores the card's values, keeps effects, and is not entering."
  "708.9":
    gist: "A face-down object is revealed when it leaves, when its owner does, and when the game ends."
  "708.10":
    gist: "A face-down permanent that becomes a copy shows the copied values only when turned up."
  "708.11":
    gist: "An \"as it is turned face up\" ability applies during the turning."
  "708.12":
    gist: "A revealed face-down permanent is read without continuous effects."
  "709.1":
    gist: "A split card prints two faces on one side."
    untestable: "It describes how cards are printed."
  "709.2":
    gist: "A split card counts as one card."
  "709.3":
    gist: "The half is chosen before the card goes on the stack."
  "709.3a":
    gist: "Only that half is checked for whether it can be cast."
  "709.3b":
    gist: "On the stack the other half doesn't exist."
  "709.3c":
    gist: "A castable copy of a split card has both halves."
  "709.4":
    gist: "Off the stack the halves are combined."
  "709.4a":
    gist: "A split card has both names, and a player names one."
  "709.4b":
    gist: "Off the stack its cost, colours and mana value come from both halves."
  "709.4c":
    gist: "It has both halves' types and abilities."
  "709.4d":
    gist: "A fused spell combines the halves too."
  "709.5":
    gist: "A locked half of a permanent with a shared type line has no name, cost or text."
  "709.5a":
    gist: "Both halves have the shared types."
  "709.5b":
    gist: "Both halves are copiable, even on the stack."
  "709.5c":
    gist: "Each half of such a permanent is locked or unlocked."
  "709.5d":
    gist: "It enters with the cast half unlocked, or neither if it wasn't cast."
  "709.5e":
    gist: "Paying a half's mana cost at sorcery timing unlocks it, as a special action."
  "709.5f":
    gist: "An effect that unlocks opens a chosen locked half."
  "709.5g":
    gist: "An effect that locks closes a chosen unlocked half."
    untested: true
  "709.5h":
    gist: "Unlock triggers fire on entering as well as later."
  "709.5i":
    gist: "Fully unlocking means coming to have both halves open."
  "709.5j":
    gist: "\"Door\" is the word for either half of a Room."
    untested: true
  "710.1":
    gist: "A flip card prints a second set of characteristics upside down."
    untestable: "It describes how cards are printed."
  "710.1a":
    gist: "Its top half holds the normal characteristics."
    untestable: "It describes how cards are printed."
  "710.1b":
    gist: "The bottom half applies only to a flipped permanent."
  "710.1c":
    gist: "Flipping keeps colour, mana cost and outside effects."
  "710.2":
    gist: "A flip card is its top half everywhere until it flips on the battlefield."
  "710.3":
    gist: "Players must show clearly what is flipped."
    untestable: "It is about handling physical cards."
  "710.4":
    gist: "Flipping can't be undone, and is forgotten on leaving."
  "710.5":
    gist: "The flipped name may be named."
  "712.1":
    gist: "Double-faced cards are nonmodal, modal or meld cards."
    untestable: "It describes how cards are printed."
  "712.2":
    gist: "A nonmodal one has abilities that bring its back face up."
    untestable: "It describes how cards are printed."
  "712.2a":
    gist: "It describes the front-face symbols of nonmodal cards."
    untestable: "It describes how cards are printed."
  "712.2b":
    gist: "It describes the back-face symbols of nonmodal cards."
    untestable: "It describes how cards are printed."
  "712.2c":
    gist: "The grey power and toughness on a front face is a reminder."
    untestable: "It describes how cards are printed."
  "712.3":
    gist: "A modal one has two mostly independent faces."
    untestable: "It describes how cards are printed."
  "712.3a":
    gist: "It describes the front-face symbol of modal cards."
    untestable: "It describes how cards are printed."
  "712.3b":
    gist: "It describes the back-face symbol of modal cards."
    untestable: "It describes how cards are printed."
  "712.3c":
    gist: "The hint bar is a reminder."
    untestable: "It describes how cards are printed."
  "712.4":
    gist: "A meld card's back is half of a large face."
    untestable: "It describes how cards are printed."
  "712.4a":
    gist: "Melding puts a pair onto the battlefield as one permanent."
    untested: true
  "712.4b":
    gist: "A meld card's back has no characteristics on its own."
    untested: true
  "712.4c":
    gist: "Meld cards never transform or convert."
    untested: true
  "712.5":
    gist: "It introduces the list of meld pairs."
    untestable: "It only heads a list."
  "712.5a":
    gist: "It names the pair for Chittering Host."
    untested: true
  "712.5b":
    gist: "It names the pair for Hanweir, the Writhing Township."
    untested: true
  "712.5c":
    gist: "It names the pair for Brisela."
    untested: true
  "712.5d":
    gist: "It names the pair for Mishra, Lost to Phyrexia."
    untested: true
  "712.5e":
    gist: "It names the pair for Urza, Planeswalker."
    untested: true
  "712.5f":
    gist: "It names the pair for Titania, Gaea Incarnate."
    untested: true
  "712.5g":
    gist: "It names the pair for Ragnarok."
    untested: true
  "712.6":
    gist: "Whoever may see a double-faced card may see both sides."
    untestable: "It is about handling physical cards."
  "712.7":
    gist: "Hidden double-faced cards need sleeves or substitutes."
    untestable: "It is about handling physical cards."
  "712.8":
    gist: "Each face has characteristics of its own."
  "712.8a":
    gist: "Off the battlefield and stack only the front counts."
  "712.8b":
    gist: "A meld spell is its front face."
    untested: true
  "712.8c":
    gist: "A nonmodal spell is its front unless cast transformed, and keeps the front's mana value."
  "712.8d":
    gist: "Front face up, only the front counts."
  "712.8e":
    gist: "Back face up, only the back counts but for mana value, which is 0 for a copy."
  "712.8f":
    gist: "A modal spell or permanent is just the face that is up."
  "712.8g":
    gist: "A melded permanent is the combined face, with both fronts' mana value."
    untested: true
  "712.9":
    gist: "Only physically double-faced, non-meld permanents transform."
  "712.10":
    gist: "Nothing turns over into an instant or sorcery."
  "712.11":
    gist: "A double-faced card is normally cast front up."
  "712.11a":
    gist: "Cast transformed, it goes on the stack back up."
  "712.11b":
    gist: "A modal card's caster picks the face first."
  "712.11c":
    gist: "Only that face is checked for whether it can be cast."
  "712.11d":
    gist: "A front-face ability to cast it transformed still counts."
  "712.12":
    gist: "A modal card played as a land enters with the chosen land face up."
  "712.13":
    gist: "A spell enters with the face that it had on the stack."
  "712.13a":
    gist: "A spell that would enter with an instant or sorcery back up goes to the graveyard."
  "712.14":
    gist: "From any other zone it enters front up."
  "712.14a":
    gist: "\"Transformed\" brings it in back up, and a single-faced card not at all."
  "712.14b":
    gist: "A modal card with a nonpermanent front can't be put onto the battlefield."
  "712.14c":
    gist: "Melding cards enter as one permanent, backs up."
    untested: true
  "712.15":
    gist: "A face-down double-faced card is what the effect says it is."
  "712.15a":
    gist: "Face down it can't transform, and it turns up as its front."
  "712.16":
    gist: "A double-faced permanent can't be turned face down."
  "712.17":
    gist: "One that is exiled face down stays hidden."
    untested: true
  "712.18":
    gist: "Transforming keeps the same object and its effects."
  "712.19":
    gist: "Either face may be named, but not both."
  "712.20":
    gist: "\"As this transforms\" applies during the transformation."
  "712.21":
    gist: "A melded permanent leaves as one permanent and arrives as two cards."
    untested: true
  "712.21a":
    gist: "Its owner orders the two cards in a graveyard or library."
    untested: true
  "712.21b":
    gist: "Whoever exiles it orders the two cards' timestamps."
    untested: true
  "712.21c":
    gist: "An effect that follows it finds both cards."
    untested: true
  "712.21d":
    gist: "A replacement for one of the cards moves both."
    untested: true
  "712.21e":
    gist: "It counts as one object and two cards moving."
    untested: true
  "714.1":
    gist: "It describes a Saga's frame."
    untestable: "It describes how cards are printed."
  "714.1a":
    gist: "A Saga creature has a separate text box that chapters don't govern."
    untested: true
  "714.2":
    gist: "A chapter symbol stands for a triggered ability."
  "714.2a":
    gist: "Chapter numbers are Roman numerals."
    untestable: "It describes how cards are printed."
  "714.2b":
    gist: "A chapter triggers when added lore counters reach or pass its number."
  "714.2c":
    gist: "Two numerals on a line are two chapters with one effect."
  "714.2d":
    gist: "The final chapter number is the highest, or 0 with none."
  "714.2e":
    gist: "The final chapter ability is the one with that number."
  "714.3":
    gist: "Lore counters mark a Saga's progress."
    untestable: "It only introduces its subrules."
  "714.3a":
    gist: "A Saga enters with one lore counter."
  "714.3b":
    gist: "With read ahead it enters with a chosen number."
  "714.3c":
    gist: "Your Sagas each get a lore counter as your first main phase begins."
  "714.4":
    gist: "A finished Saga is sacrificed once no chapter of it is waiting."
  "715.1":
    gist: "An adventurer card has an inset frame."
    untestable: "It describes how cards are printed."
  "715.2":
    gist: "The inset gives the characteristics of its Adventure."
    untestable: "It describes how cards are printed."
  "715.2a":
    gist: "An object has an Adventure even when not using it."
  "715.2b":
    gist: "The Adventure is copiable."
    untested: true
  "715.2c":
    gist: "An adventurer counts as one card."
  "715.3":
    gist: "The player picks the normal card or the Adventure."
  "715.3a":
    gist: "Only the Adventure is checked when casting it."
  "715.3b":
    gist: "While it is a spell, an Adventure shows nothing of the card's main half."
  "715.3c":
    gist: "A copy of an Adventure is an Adventure."
  "715.3d":
    gist: "A resolved Adventure is exiled, and the normal card may be played from there."
  "715.4":
    gist: "Otherwise the card has just its normal characteristics."
  "715.5":
    gist: "The Adventure's name may be named."
  "716.1":
    gist: "It describes a Class's frame."
    untestable: "It describes how cards are printed."
  "716.2":
    gist: "Each level bar stands for two abilities: one to reach the level, and one that grants its text."
  "716.2a":
    gist: "Levels are gained in order at sorcery timing, and keep their abilities from then on."
  "716.2b":
    gist: "A level is an uncopied marker that outlasts being a Class."
  "716.2c":
    gist: "Gaining a Class level means activating a level bar."
    untested: true
  "716.2d":
    gist: "A permanent with no level is level 1."
  "716.3":
    gist: "A Class's top ability always applies."
  "716.4":
    gist: "Class levels and level counters have nothing to do with each other."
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
  "723.5b":
    gist: "Control does not reach decisions outside the game rules or those under tournament rules."
    untested: true
  "723.6":
    gist: "The controlling player cannot concede for the controlled player, who can still concede at any moment."
  "723.7":
    gist: "The effect granting control may forbid some actions to the controlled player or force others."
  "723.8":
    gist: "The controlling player goes on making their own decisions as well."
  "723.9":
    gist: "A player can end up controlling themselves, and then plays as usual."
  "724.1":
    gist: "Ending the turn follows a procedure of its own."
  "724.1a":
    gist: "Triggers that were waiting for the stack vanish."
  "724.1b":
    gist: "The whole stack is exiled."
  "724.1c":
    gist: "State-based actions are checked, without priority."
  "724.1d":
    gist: "Combat stops and the game jumps to cleanup."
  "724.1e":
    gist: "The end step and its triggers are skipped."
  "724.1f":
    gist: "New triggers wait for the cleanup step, which then has priority and repeats."
  "724.2":
    gist: "Ending combat follows a procedure of its own."
  "724.2a":
    gist: "Triggers that were waiting for the stack vanish."
    untested: true
  "724.2b":
    gist: "The whole stack is exiled."
  "724.2c":
    gist: "State-based actions are checked, without priority."
    untested: true
  "724.2d":
    gist: "Combat stops and the game jumps to the next phase."
  "724.2e":
    gist: "The end of combat step and its triggers are skipped."
  "724.2f":
    gist: "New triggers wait for the next phase."
    untested: true
  "724.2g":
    gist: "Outside combat, ending combat does nothing."
    untested: true
  "725.1":
    gist: "Nobody is the monarch until an effect says so."
  "725.2":
    gist: "The monarch draws at their end step and loses the title to combat damage."
  "725.3":
    gist: "A new monarch replaces the old."
  "725.4":
    gist: "A departing monarch's title goes to the active player, or else the next one."
  "725.5":
    gist: "A static effect that needs a monarch does nothing without one."
  "731.1":
    gist: "A game starts as neither day nor night, and once it is one it is always one of them."
  "731.1a":
    gist: "\"Day becomes night\" and its reverse mean a change from one to the other."
  "731.2":
    gist: "The untap step checks the last turn for a change."
  "731.2a":
    gist: "Day turns to night if the last active player cast nothing."
  "731.2b":
    gist: "Night turns to day if the last active player cast at least two spells."
  "731.2c":
    gist: "With neither, there is no check."
  "733.1":
    gist: "An illegal action is undone whole, with its payments and triggers."
  "733.2":
    gist: "The player keeps priority after the undoing."
  "800.1":
    gist: "The multiplayer rules apply to games that three or more players start."
  "800.2":
    gist: "A multiplayer game is set up with at most one variant and any number of options."
    untestable: "It says how the multiplayer rules are organised."
  "800.3":
    gist: "Multiplayer tournaments add rules of their own, kept in another document."
    untestable: "It points to the Tournament Rules."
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
  "800.4g":
    gist: "A choice that an object asks of a departed player, other than whether to pay, goes to a player picked by the object's controller, and to another opponent where possible if it was an opponent's choice."
  "800.4h":
    gist: "A choice that a rule asks of a departed player goes to the next player in turn order."
    untested: true
  "800.4i":
    gist: "An effect that needs data about a departed player reads the values from just before leaving, and can see what that player did."
  "800.4j":
    gist: "A turn whose active player leaves is played to its end without one; where they would get priority, the next player gets it, the stack resolves or the step ends, as fits."
  "800.4k":
    gist: "A player who has left takes no more turns."
  "800.4m":
    gist: "An effect lasting until a departed player's next turn (or a point in it) ends at the moment that turn would have started, neither sooner nor later."
  "800.4n":
    gist: "A departed player's cards in the ante zone stay in the game."
  "800.4p":
    gist: "In Planechase, just before the planar controller leaves, the role moves on in turn order to the first player who is staying."
  "800.5":
    gist: "Players agree on their seats unless the variant decides them."
    untestable: "It concerns an agreement made before any game."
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
  "801.5":
    gist: "Introduces how choices work under limited range."
    untestable: "It introduces its subrules."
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
  "801.18":
    gist: "Planes and phenomena ignore range of influence, except in Grand Melee."
  "802.1":
    gist: "This option lets a player attack several opponents at once, or just one."
  "802.2":
    gist: "Every opponent is a defending player, with none chosen."
  "802.2a":
    gist: "\"Defending player\" is the one player that the attacker in question attacks."
  "802.3":
    gist: "Each attacker is given its own player, planeswalker or battle to attack."
  "802.3a":
    gist: "A restriction or requirement about one defender looks only at that defender's attackers, and any other at the whole attack."
  "802.3b":
    gist: "A band attacks a single player."
    untested: true
  "802.4":
    gist: "Attacked players declare their blocks one after another in turn order."
  "802.4a":
    gist: "Each defender blocks with their own creatures, and only attackers of their own side."
  "802.4b":
    gist: "A defender's blocks are judged without regard to other defenders' attackers and blockers."
  "802.5":
    gist: "Players assign combat damage in turn order from the active player."
    untested: true
  "805.8":
    gist: "When teams share turns, one player's extra or skipped turn, phase or step is the whole team's (once, if one effect names several teammates), and controlling one player means controlling their team."
  "903.1":
    gist: "Commander is ordinary Magic with a leader for each deck and the additions that follow."
    untestable: "It introduces the variant."
  "903.2":
    gist: "Commander is for two or more, by default a free-for-all with attacks on anyone and unlimited range."
  "903.3":
    gist: "A commander is a legendary creature, Vehicle, or Spacecraft with power and toughness, and the card stays one whatever happens to it."
  "903.3a":
    gist: "A card that says it can be your commander can be."
  "903.3b":
    gist: "A permanent melded from a commander is that commander."
    untested: true
  "903.3c":
    gist: "A permanent merged with a commander is that commander."
    untested: true
  "903.3d":
    gist: "Controlling a commander means on the battlefield, casting one means as a spell, and otherwise the named zone applies."
  "903.3e":
    gist: "An effect can read the characteristics of your commander in any zone."
  "903.4":
    gist: "Colour identity comes from mana symbols in cost and text, colour indicators and colour-defining abilities."
  "903.4a":
    gist: "Colour identity is fixed before the game and never changes in it."
  "903.4b":
    gist: "A colour chosen for a commander before the game counts for its identity and lasts all game."
    untested: true
  "903.4c":
    gist: "Reminder text adds nothing to colour identity."
  "903.4d":
    gist: "A back face adds to colour identity."
  "903.4e":
    gist: "Alternative characteristics, such as an Adventure, add to colour identity."
  "903.4f":
    gist: "With no commander, effects based on its colour identity do nothing and such costs can't be paid."
  "903.5":
    gist: "Commander decks have rules of their own."
    untestable: "It introduces its subrules."
  "903.5a":
    gist: "A deck is exactly 100 cards with its commander."
  "903.5b":
    gist: "Only basic lands may be repeated."
  "903.5c":
    gist: "Every card's colour identity must fit within the commander's."
  "903.5d":
    gist: "A card's basic land types must make only colours of the commander's identity."
  "903.5e":
    gist: "There are no sideboards in Commander."
    untested: true
  "903.6":
    gist: "Commanders start face up in the command zone, and the rest of each deck is shuffled."
  "903.7":
    gist: "Players start with 40 life and seven cards."
  "903.8":
    gist: "An owner can cast a commander from the command zone, for {2} more for each earlier cast from there."
  "903.9":
    gist: "A commander has ways back to the command zone."
    untestable: "It introduces its subrules."
  "903.9a":
    gist: "The owner may move a commander that has just reached a graveyard or exile to the command zone."
  "903.9b":
    gist: "The owner may send a commander to the command zone instead of a hand or library."
  "903.9c":
    gist: "When a melded or merged commander is sent to the command zone instead, only the commander card goes there."
    untested: true
  "903.10":
    gist: "Commander adds one way to lose."
    untestable: "It introduces its subrule."
  "903.10a":
    gist: "Taking 21 combat damage from one commander over the game loses it."
  "903.11":
    gist: "Only what is made for Commander can bring in cards from outside the game."
  "903.11a":
    gist: "A card brought in must have a new name and fit the commander's colour identity."
    untested: true
  "903.12":
    gist: "Heads the rules of Brawl."
    untestable: "It is a heading."
  "903.12a":
    gist: "Brawl is Commander with the changes that follow."
    untestable: "It introduces the option."
  "903.12b":
    gist: "Brawl usually draws on the Standard card pool."
    untestable: "It describes a custom and requires nothing."
  "903.12c":
    gist: "A Brawl commander may also be any legendary planeswalker."
    untested: true
  "903.12d":
    gist: "In Brawl the deck size is fixed at 60, commander included."
    untested: true
  "903.12e":
    gist: "A colourless Brawl deck may use basic lands of one type."
    untested: true
  "903.12f":
    gist: "Brawl starts at 25 life for two players and 30 for more."
    untested: true
  "903.12g":
    gist: "The first mulligan in Brawl is free."
    untested: true
  "903.12h":
    gist: "Commander damage doesn't make a player lose in Brawl."
    untested: true
  "903.13":
    gist: "Heads the rules of Commander Draft."
    untestable: "It is a heading."
  "903.13a":
    gist: "Commander Draft is a draft followed by a multiplayer game."
    untestable: "It introduces the option."
  "903.13b":
    gist: "Players draft two cards at a time over three rounds."
    untestable: "It concerns the draft, before any game."
  "903.13c":
    gist: "Packs go left, then right, then left."
    untestable: "It concerns the draft, before any game."
  "903.13d":
    gist: "Drafters see only their current pack and their own picks."
    untestable: "It concerns the draft, before any game."
  "903.13e":
    gist: "A player's pool is their picks, plus certain stand-in commanders for some sets."
    untested: true
  "903.13f":
    gist: "A drafted Commander deck has at least 60 cards and may repeat cards, and one set grants partner more widely."
    untested: true
  "903.13g":
    gist: "A drafted Commander game is played like any other."
    untestable: "It points to the rules for Commander games."

gists:
  "701.4a": "To behold is to choose a permanent of one's own with the quality, or reveal such a card from hand."
  "701.29a": "To fateseal is to scry an opponent's library."
  "701.30a": "A clashing player reveals their top card and may put it on the bottom."
  "701.30b": "To clash with an opponent is to choose one, and then both clash."
  "701.30d": "The one card with the highest mana value wins a clash."
  "701.35a": "A detained permanent can't attack, block or be activated until the detainer's next turn."
  "701.36a": "To populate is to copy a creature token of one's own."
  "701.38a": "Players vote one by one in turn order, from the one named."
  "701.39a": "Bolster puts counters on one of the player's creatures with the least toughness."
  "701.41a": "Support puts a counter on each of up to that many other target creatures."
  "701.42c": "Objects that can't be melded stay where they are."
  "701.46a": "Adapt gives +1/+1 counters only to a permanent that has none."
  "701.48a": "To learn is to rummage or to fetch a Lesson from outside the game."
  "701.54a": "When the Ring tempts a player they choose a Ring-bearer, who stays so until replaced or taken."
  "701.54c": "The Ring is an emblem that gains an ability with each of the first four temptations."
  "701.54d": "The Ring tempts a player even if they can choose no creature."
  "701.54e": "Your Ring-bearer must be on the battlefield and yours."
  "701.55a": "A player who faces a villainous choice picks one option, which is then carried out."
  "701.55b": "They may pick one that can't be carried out in full."
  "701.56a": "To time travel is to add or remove a time counter on any of one's permanents and suspended cards that have one."
  "701.58a": "A cloaked card is a face-down 2/2 with ward {2}."
  "701.59a": "To collect evidence is to exile cards from one's graveyard with at least that total mana value."
  "701.59b": "A player who has too little can't choose to."
  "701.60a": "A creature stays suspected until it leaves or an effect clears it."
  "701.60c": "A suspected creature has menace and can't block."
  "701.60d": "What is suspected already is not suspected a second time."
  "701.61a": "To forage is to exile three cards from one's graveyard or sacrifice a Food."
  "701.63a": "To endure is to take +1/+1 counters or else make a Spirit of that size."
  "701.63b": "Enduring 0 gives neither counters nor a token."
  "701.65a": "An airbent card is exiled, and its owner may cast it from there for {2}."
  "701.67a": "To waterbend is to pay a cost, tapping artifacts and creatures for any of its generic mana."
  "701.67b": "Tapping permanents pays only the waterbend part of a total cost."
  "701.68a": "To blight is to put -1/-1 counters on a creature of one's own."
  "702.1a": "A granted keyword's stated cost replaces only its variable cost."
  "702.1b": "A variable in a keyword is worked out afresh each time."
  "702.1c": "\"The same is true for\" covers every variant of the listed keywords."
  "702.13b": "Only artifact creatures and those that share a colour with it can block a creature with intimidate."
  "702.22h": "Blocking one member of a band blocks them all."
  "702.22j": "A blocker with banding lets its controller divide the attacker's combat damage."
  "702.23a": "Rampage pumps a blocked creature for each blocker after the first."
  "702.25a": "Flanking gives -1/-1 to each blocker that lacks flanking."
  "702.31b": "Only creatures with horsemanship can block one with horsemanship."
  "702.32a": "Fading counts down each upkeep, and the permanent is sacrificed when no counter can be removed."
  "702.38a": "Amplify gives counters for revealed cards in hand that share a creature type."
  "702.39a": "Provoke may untap a creature of the defender's and make it block the attacker."
  "702.43a": "Modular gives +1/+1 counters on entering, which may go to an artifact creature on dying."
  "702.44a": "Sunburst gives a counter for each colour of mana spent: +1/+1 on a creature, charge on anything else."
  "702.44b": "Sunburst counts only coloured mana that was spent to cast the spell."
  "702.44c": "Sunburst can set the number of another keyword."
  "702.46a": "Soulshift may return a small enough Spirit card when its permanent dies."
  "702.48a": "Offering lets a permanent of the named kind be sacrificed, for a discount and instant timing."
  "702.48c": "The sacrificed permanent's mana cost comes off, colour for colour."
  "702.52a": "Dredge may replace a draw by milling and returning the card."
  "702.52b": "Dredge needs enough cards in the library."
  "702.53a": "Transmute discards the card, at sorcery timing, to search for one of the same mana value."
  "702.54a": "Bloodthirst gives counters on entering if an opponent was dealt damage this turn."
  "702.54b": "Bloodthirst X counts all the damage dealt to opponents this turn."
  "702.55a": "Haunt exiles a creature that dies, or a spell that has resolved, haunting a creature."
  "702.55b": "An exiled card haunts the creature that its haunt ability targeted."
  "702.55c": "Abilities about the haunted creature trigger from exile."
  "702.56a": "Replicate may be paid any number of times, for a copy of the spell each."
  "702.57a": "A forecast ability is activated from the hand."
  "702.57b": "Forecast works once a turn, in the upkeep of the card's owner."
  "702.58a": "Graft gives +1/+1 counters on entering, one of which may move to each creature that enters later."
  "702.59a": "Recover triggers in the graveyard when a creature of the owner's dies: pay to get the card back, or exile it."
  "702.63a": "Vanishing counts down each upkeep, and the permanent is sacrificed as the last counter goes."
  "702.63b": "Vanishing with no number gives no counters of its own."
  "702.64a": "Absorb prevents that much of each source's damage to the creature."
  "702.65a": "Aura swap trades the Aura for one in the hand."
  "702.65b": "An aura swap that can't be completed does nothing."
  "702.67a": "Fortify attaches a Fortification to one of its controller's lands, at sorcery timing."
  "702.68a": "Frenzy pumps the power of an attacker that isn't blocked."
  "702.69a": "Gravestorm copies the spell for each permanent put into a graveyard this turn."
  "702.70a": "Poisonous gives poison counters by a trigger on combat damage to a player."
  "702.72a": "Champion exiles another permanent until this one leaves, or else this one is sacrificed."
  "702.75a": "Hideaway exiles one of the top cards face down, for its controller to see, and puts the rest on the bottom."
  "702.76a": "Prowl may be paid after combat damage to a player by a source of the caster's that shares a creature type with the spell."
  "702.77a": "Reinforce discards the card to put +1/+1 counters on a creature."
  "702.78a": "Conspire lets two creatures that share a colour with the spell be tapped for a copy of it."
  "702.81a": "Retrace casts the card from the graveyard, with a land card discarded on top of its cost."
  "702.82a": "Devour lets creatures be sacrificed as the permanent enters, for +1/+1 counters."
  "702.82b": "What a permanent devoured is what was sacrificed to its devour ability."
  "702.82c": "Devour with a quality takes permanents of that quality in place of creatures."
  "702.86a": "Annihilator makes the defending player sacrifice permanents when the creature attacks."
  "702.87a": "Level up adds a level counter, at sorcery timing."
  "702.89a": "Umbra armor destroys the Aura, and clears the damage, in place of destroying the enchanted permanent."
  "702.91a": "Battle cry gives the other attackers +1/+0."
  "702.92a": "Living weapon makes a 0/0 Germ and attaches the Equipment to it."
  "702.94a": "The first card drawn in a turn may be revealed for its miracle, and then cast for that cost."
  "702.94b": "A card revealed for its miracle stays revealed until the trigger has gone."
  "702.95a": "Soulbond offers to pair two unpaired creatures of one controller when either of them enters."
  "702.95c": "Soulbond pairs nothing if by then either one has left, changed sides or stopped being a creature."
  "702.95e": "A pair breaks when either half changes controller, leaves, or is no longer a creature."
  "702.97a": "Scavenge exiles the card from the graveyard, at sorcery timing, for +1/+1 counters equal to its power."
  "702.98a": "Unleash offers a +1/+1 counter on entering, and the creature can't block while it has one."
  "702.99a": "Cipher may exile the card encoded on a creature, whose combat damage to a player then offers a free copy."
  "702.99c": "A card stays encoded while it is in exile and the creature is on the battlefield."
  "702.100a": "Evolve gives a counter when a creature with more power or toughness enters under the same control."
  "702.101a": "Extort offers, with each spell cast, to drain each opponent for 1."
  "702.104a": "Tribute lets an opponent give the entering creature counters."
  "702.104b": "Tribute wasn't paid if that opponent gave none."
  "702.105a": "Dethrone gives a counter for attacking a player who has the most life, alone or tied."
  "702.107a": "Outlast taps the creature, at sorcery timing, for a +1/+1 counter."
  "702.110a": "Exploit offers to sacrifice a creature when this one enters."
  "702.110b": "A creature exploits what is sacrificed to its exploit ability."
  "702.112a": "Renown gives counters the first time that the creature deals combat damage to a player."
  "702.112b": "A permanent stays renowned until it leaves the battlefield."
  "702.113a": "Awaken is an alternative cost that also turns a land into a creature with counters."
  "702.113b": "The land is targeted only if the awaken cost is paid."
  "702.115a": "Ingest exiles the top card of a player who is dealt combat damage."
  "702.116a": "Myriad may make an attacking token copy for each other opponent, exiled at end of combat."
  "702.117a": "Surge may be paid once the caster or a teammate has cast another spell this turn."
  "702.118b": "A creature with skulk can't be blocked by one with more power."
  "702.119a": "Emerge is another way to cast: give up a creature, whose mana value comes off the generic part of the emerge cost."
  "702.119b": "Emerge from a quality sacrifices a permanent of that quality in place of a creature."
  "702.120a": "Every mode after the first adds the escalate cost once."
  "702.121a": "Melee gives +1/+1 for each opponent attacked in this combat."
  "702.123a": "Fabricate gives either +1/+1 counters or as many Servos."
  "702.125a": "Undaunted takes one generic mana off for each opponent."
  "702.126a": "Improvise lets untapped artifacts be tapped in place of generic mana."
  "702.128a": "Embalm exiles the card from the graveyard for a white Zombie token copy with no mana cost."
  "702.129a": "Eternalize exiles the card from the graveyard for a black 4/4 Zombie token copy with no mana cost."
  "702.130a": "Afflict costs the defending player life when the creature is blocked."
  "702.131a": "A spell with ascend gives the city's blessing as it resolves, to a player with ten permanents."
  "702.131b": "With ascend on a permanent, reaching ten permanents gives the city's blessing at once and for good."
  "702.133a": "Jump-start casts the card from the graveyard for a discard as well, and then exiles it."
  "702.134a": "Mentor puts a counter on an attacker with less power."
  "702.135a": "Afterlife makes flying Spirit tokens when the permanent dies."
  "702.136a": "Riot gives a +1/+1 counter on entering or else haste."
  "702.137a": "Spectacle may be paid if an opponent lost life this turn."
  "702.141a": "Encore makes a hasty token copy for each opponent, which must attack that opponent and is sacrificed at the end step."
  "702.142a": "A boast ability works once a turn, and only if its creature attacked that turn."
  "702.144a": "Demonstrate offers the caster a copy, at the price of a copy for an opponent."
  "702.146a": "Disturb is a cost for casting a card from its owner's graveyard with its back face up."
  "702.147a": "A creature with decayed can't block, and is sacrificed after it attacks."
  "702.148a": "Cleave is an alternative cost that removes the words in square brackets."
  "702.149a": "Training gives a counter for attacking beside a creature with more power."
  "702.150a": "A compleated planeswalker enters with two fewer loyalty counters for each Phyrexian symbol paid with life."
  "702.151a": "Reconfigure attaches to another creature, or unattaches, at sorcery timing."
  "702.151b": "An Equipment with reconfigure is no creature while it is attached."
  "702.152a": "Blitz is an alternative cost that gives haste and a card on dying, and a sacrifice at the end step."
  "702.153a": "Casualty lets a creature of enough power be sacrificed for a copy of the spell."
  "702.154a": "Enlist taps a creature that could have attacked but didn't, to add its power to the attacker."
  "702.155a": "In the turn that a Saga with read ahead enters, only the chapter that matches its lore counters exactly can trigger."
  "702.155b": "A Saga with read ahead starts at whichever of its chapters its controller picks."
  "702.156a": "Ravenous gives X +1/+1 counters, and a card if X is at least 5."
  "702.157a": "Squad may be paid any number of times, for a token copy each."
  "702.160a": "A prototype card may be cast with its second cost and size."
  "702.162a": "More Than Meets the Eye is another cost, for which the card is cast with its back face up."
  "702.163a": "For Mirrodin! makes a 2/2 Rebel and attaches the Equipment to it."
  "702.165a": "Backup puts counters on a creature and, if that is another, lends it the abilities printed below for the turn."
  "702.166a": "Bargain is an optional sacrifice of an artifact, enchantment or token."
  "702.166b": "A spell is bargained if its caster chose to pay that."
  "702.167a": "Craft exiles the permanent and its materials, at sorcery timing, and returns the card transformed."
  "702.167b": "Craft materials named by type may be permanents or cards in the graveyard."
  "702.173a": "Freerunning may be paid after combat damage to a player by the caster's Assassin or commander."
  "702.174a": "A gift is an optional additional cost of choosing an opponent."
  "702.174b": "A permanent gives its promised gift by a trigger as it enters."
  "702.174j": "An instant or sorcery gives its gift before it does anything else."
  "702.174k": "A gift is promised once its caster says that its cost will be paid."
  "702.175a": "Paying for offspring gives a 1/1 token copy when the permanent enters."
  "702.176a": "Impending is an alternative cost: the permanent has time counters, loses one each end step, and is no creature until they are gone."
  "702.180a": "Harmonize casts the card from the graveyard, for less by the power of a creature tapped for it, and exiles it."
  "702.181a": "Mobilize makes attacking Warrior tokens, which are sacrificed at the end step."
  "702.182a": "Job select makes a 1/1 Hero and attaches the Equipment to it."
  "702.187b": "Mayhem casts the card from the graveyard in the turn in which it was discarded."
  "702.188a": "Web-slinging is an alternative cost that also returns a tapped creature to hand."
  "702.190a": "Sneak casts the spell in its caster's declare blockers step, for its cost and an unblocked attacker returned."
  "702.190b": "A permanent that is cast with sneak enters tapped, attacking what the returned creature attacked."
  "718.3b": "A prototyped spell and its permanent have the second cost and size, and that cost's colours."
  "719.3a": "A Case becomes solved at its controller's end step if its condition holds."
  "719.3c": "A solved ability works only once the Case is solved."
  "720.3d": "An Omen is shuffled into its owner's library as it resolves."
  "721.2a": "A station symbol gives its abilities from that many charge counters on."
  "722.3a": "A permanent with a prepare spell can become prepared, but not twice over."
  "722.3b": "An effect can make a permanent unprepared."
  "722.3c": "Becoming prepared makes a castable copy in exile with only the prepare spell's characteristics."
  "727.1": "A restarted game ends with no winner, and its players start a new one."
  "727.2": "Every card in a game that restarts is in the new one."
  "729.5": "After a subgame its cards return to their owners' main libraries."
  "732.2a": "The player with priority may propose a predictable sequence as a shortcut."
  "732.2b": "Each other player accepts a shortcut or says where it stops."
  "732.3": "In a loop that several players keep up, the active one must choose differently."
  "732.5": "Nobody must take an action from outside a loop to end it."
  "804.2": "With the deploy option a creature can be tapped, at sorcery timing, to hand it to a teammate."
  "805.4d": "In a team's step, an ability that speaks of that player triggers once for each teammate."
  "809.3a": "In Emperor, emperors have range 2 and generals range 1."
  "809.3c": "In Emperor, a player attacks only the opponents in the next seats."
  "809.6a": "In larger Emperor teams a general reaches just one opposing general, and an emperor just two."
  "810.8a": "In Two-Headed Giant a team wins or loses together, and \"can't win\" or \"can't lose\" covers both members."
  "810.9": "Damage and life changes happen to each teammate and add up on the shared total."
  "810.9a": "A player's life total is read as the team's."
  "810.9c": "Setting one player's life moves the team's total to that number."
  "810.9d": "An effect that sets both teammates' life applies to just one, whom the team picks."

examples:
  - id: 101.2-1
    rule: "101.2"
    kind: "game"
    gist: "A ban on playing lands beats a permission to play an extra one."
  - id: 101.4-1
    rule: "101.4"
    kind: "game"
    gist: "When each player sacrifices a creature, they choose in turn order and sacrifice together."
  - id: 106.5-1
    rule: "106.5"
    kind: "game"
    gist: "Meteor Crater makes no mana without a colored permanent."
  - id: 106.6-1
    rule: "106.6"
    kind: "game"
    gist: "The mana that Doubling Cube adds carries no restriction."
  - id: 106.7-1
    rule: "106.7"
    kind: "game"
    gist: "Exotic Orchards make nothing from each other alone, but all make green once one side has a Forest."
  - id: 107.1b-1
    rule: "107.1b"
    kind: "game"
    gist: "A creature with negative power deals no damage, and later bonuses add to the negative number."
  - id: 107.1b-2
    rule: "107.1b"
    kind: "game"
    gist: "Viridian Joiner with no positive power adds no mana."
  - id: 107.1b-3
    rule: "107.1b"
    kind: "game"
    gist: "Chameleon Colossus with negative power gets no bonus and no penalty from its ability."
  - id: 107.4e-1
    rule: "107.4e"
    kind: "game"
    gist: "Two green-white hybrid symbols take any mix of the two colors."
  - id: 107.4f-1
    rule: "107.4f"
    kind: "game"
    gist: "Two Phyrexian symbols take two mana, one mana and 2 life, or 4 life."
  - id: 110.5c-1
    rule: "110.5c"
    kind: "game"
    gist: "A flipped Dimir Doppelganger stays flipped through later copies."
  - id: 111.3-1
    rule: "111.3"
    kind: "game"
    gist: "Jade Mage's Saproling has nothing beyond what the ability lists."
  - id: 111.4-1
    rule: "111.4"
    kind: "game"
    gist: "Dwarven Reinforcements makes tokens named for their two creature types."
  - id: 111.4-2
    rule: "111.4"
    kind: "game"
    gist: "Minsc's Hamster is named only Boo."
  - id: 111.4-3
    rule: "111.4"
    kind: "game"
    gist: "A token copy of Doomed Dissenter has that name."
  - id: 111.11-1
    rule: "111.11"
    kind: "game"
    gist: "Disa's Tarmogoyf token matches the card Tarmogoyf."
  - id: 111.12-1
    rule: "111.12"
    kind: "game"
    gist: "An empty Mimic Vat makes no token."
  - id: 113.2a-1
    rule: "113.2a"
    kind: "game"
    gist: "Being unable to block is an ability."
  - id: 113.6k-1
    rule: "113.6k"
    kind: "game"
    gist: "Absolver Thrull triggers from the battlefield on entering and from exile when haunting."
  - id: 113.6m-1
    rule: "113.6m"
    kind: "game"
    gist: "Reassembling Skeleton's ability works only in the graveyard."
  - id: 113.12-1
    rule: "113.12"
    kind: "game"
    gist: "Muraganda Petroglyphs ignores a creature given flying, but boosts one given a color or made unblockable."
  - id: 115.1a-1
    rule: "115.1a"
    kind: "game"
    gist: "A targeted cycling trigger doesn't make its sorcery targeted."
  - id: 115.7e-1
    rule: "115.7e"
    kind: "game"
    gist: "Redirect can swap Arc Trail's targets."
  - id: 118.11-1
    rule: "118.11"
    kind: "game"
    gist: "Psychic Vortex's upkeep is paid though Obstinate Familiar skips the draw."
  - id: 118.12-1
    rule: "118.12"
    kind: "game"
    gist: "An exiled Standstill can't be sacrificed, so nobody draws."
  - id: 118.12-2
    rule: "118.12"
    kind: "game"
    gist: "Dermoplasm returns to hand though Gather Specimens took the creature."
  - id: 120.4d-1
    rule: "120.4d"
    kind: "game"
    gist: "Prevention comes before wither and lifelink results, and Boon Reflection after."
  - id: 120.4d-2
    rule: "120.4d"
    kind: "game"
    gist: "Awe Strike's life gain is part of the damage event, so Worship doesn't apply."
  - id: 120.5-1
    rule: "120.5"
    kind: "game"
    gist: "A creature killed by Lightning Bolt is destroyed by a state-based action, not by the spell."
  - id: 123.6b-1
    rule: "123.6b"
    kind: "game"
    gist: "A name sticker's word goes wherever in the name the controller likes."
    why: "Cases have no stickers."
  - id: 123.6c-1
    rule: "123.6c"
    kind: "game"
    gist: "A name sticker keeps its position as an adventurer card changes names."
    why: "Cases have no stickers."
  - id: 123.6c-2
    rule: "123.6c"
    kind: "game"
    gist: "A name sticker keeps its position when the creature becomes a copy."
    why: "Cases have no stickers."
  - id: 123.6c-3
    rule: "123.6c"
    kind: "game"
    gist: "A later effect that sets the name hides a name sticker's word."
    why: "Cases have no stickers."
  - id: 201.2b-1
    rule: "201.2b"
    kind: "game"
    gist: "A nameless Demon doesn't count towards Liliana's Contract."
  - id: 201.4a-1
    rule: "201.4a"
    kind: "game"
    gist: "Dispossess can't name Island, even if an Island has become an artifact."
  - id: 201.5a-1
    rule: "201.5a"
    kind: "game"
    gist: "An Ooze looks only at the Gutter Grime that made it."
  - id: 201.5b-1
    rule: "201.5b"
    kind: "game"
    gist: "Quicksilver Elemental regenerates itself with Skithiryx's ability."
  - id: 201.5b-2
    rule: "201.5b"
    kind: "game"
    gist: "A spell with Glacial Ray spliced on deals the damage itself."
  - id: 201.5b-3
    rule: "201.5b"
    kind: "game"
    gist: "The Ever-Changing 'Dane's ability keeps working under its new name."
  - id: 202.2a-1
    rule: "202.2a"
    kind: "game"
    gist: "Costs with one, no and two colored symbols make an object of one, no and two colors."
  - id: 202.3-1
    rule: "202.3"
    kind: "game"
    gist: "Three generic and two blue mana make mana value 5."
  - id: 202.3b-1
    rule: "202.3b"
    kind: "game"
    gist: "Huntmaster of the Fells keeps mana value 4 when it transforms."
  - id: 202.3b-2
    rule: "202.3b"
    kind: "game"
    gist: "A Clone of Ravager of the Fells has mana value 0."
  - id: 202.3b-3
    rule: "202.3b"
    kind: "game"
    gist: "Insectile Aberration copying Ravager of the Fells has mana value 0."
  - id: 202.3f-1
    rule: "202.3f"
    kind: "game"
    gist: "One generic and two two-color hybrid symbols make mana value 3."
  - id: 202.3f-2
    rule: "202.3f"
    kind: "game"
    gist: "Three two-or-black hybrid symbols make mana value 6."
  - id: 202.3g-1
    rule: "202.3g"
    kind: "game"
    gist: "One generic and two Phyrexian symbols make mana value 3."
  - id: 205.1b-1
    rule: "205.1b"
    kind: "game"
    gist: "Lands made creatures that are still lands keep every other type."
  - id: 205.1b-2
    rule: "205.1b"
    kind: "game"
    gist: "An artifact enchantment made an artifact creature is still an enchantment."
  - id: 205.3b-1
    rule: "205.3b"
    kind: "game"
    gist: "Each word after a type line's dash is a subtype."
  - id: 205.3c-1
    rule: "205.3c"
    kind: "game"
    gist: "Each of Dryad Arbor's two subtypes goes with its own card type."
  - id: 205.3e-1
    rule: "205.3e"
    kind: "game"
    gist: "A chosen creature type is a single real creature type."
  - id: 205.4b-1
    rule: "205.4b"
    kind: "game"
    gist: "A legendary land made a creature is still legendary."
  - id: 208.2a-1
    rule: "208.2a"
    kind: "game"
    gist: "Lost Order of Jarkeld is 1/1 off the battlefield."
  - id: 208.3a-1
    rule: "208.3a"
    kind: "game"
    gist: "Veteran Motorist's bonus is created before the Vehicle is a creature, and applies afterwards."
  - id: 302.3-1
    rule: "302.3"
    kind: "game"
    gist: "A Goblin Wizard has two creature types."
  - id: 400.6-1
    rule: "400.6"
    kind: "game"
    gist: "Exquisite Archangel is destroyed just as it would exile itself, and its controller picks the zone."
    why: "The case format has no answer for choosing between two zones."
  - id: 500.10-1
    rule: "500.10"
    kind: "game"
    gist: "Obeka's extra upkeeps come in beginning phases with no untap or draw."
  - id: 508.1c-1
    rule: "508.1c"
    kind: "game"
    gist: "Two creatures that can't attack alone can attack together."
  - id: 508.1d-1
    rule: "508.1d"
    kind: "game"
    gist: "If only one creature may attack, it is the one that has to."
  - id: 508.2a-1
    rule: "508.2a"
    kind: "game"
    gist: "Changing an attacker's colour afterwards sets off no attack trigger."
  - id: 509.1b-1
    rule: "509.1b"
    kind: "game"
    gist: "Flying alone can't block flying with shadow."
  - id: 509.1c-1
    rule: "509.1c"
    kind: "game"
    gist: "A creature that has to block brings a second blocker along against menace."
  - id: 509.3f-1
    rule: "509.3f"
    kind: "game"
    gist: "Changing a blocker's colour afterwards sets off no block trigger."
  - id: 510.1c-1
    rule: "510.1c"
    kind: "game"
    gist: "Four damage can be split between two blockers in all five ways."
  - id: 601.2c-1
    rule: "601.2c"
    kind: "game"
    gist: "One \"target\" needs different objects, while two may name the same."
  - id: 601.2h-1
    rule: "601.2h"
    kind: "game"
    gist: "Sacrificing a cost reducer as payment keeps the discount."
  - id: 601.3a-1
    rule: "601.3a"
    kind: "game"
    gist: "Rolling Thunder can be started against Void Winnower, since X may make it odd."
  - id: 601.3b-1
    rule: "601.3b"
    kind: "game"
    gist: "Flash for Auras lets a bestow card be cast as one."
  - id: 601.3e-1
    rule: "601.3e"
    kind: "game"
    gist: "Garruk's Horde lets a noncreature card be cast with morph."
  - id: 601.3e-2
    rule: "601.3e"
    kind: "game"
    gist: "Melek allows only the Adventure, and Garruk's Horde only the creature."
  - id: 601.4-1
    rule: "601.4"
    kind: "game"
    gist: "Inscription of Abundance picks several modes ahead of its kicker."
  - id: 602.1a-1
    rule: "602.1a"
    kind: "game"
    gist: "A cost of two mana and a tap is both of those."
  - id: 603.2c-1
    rule: "603.2c"
    kind: "game"
    gist: "Destroying all lands triggers a land watcher once for each."
  - id: 603.2e-1
    rule: "603.2e"
    kind: "game"
    gist: "\"Becomes tapped\" needs a permanent to go from untapped to tapped."
  - id: 603.2g-1
    rule: "603.2g"
    kind: "game"
    gist: "Fully prevented damage triggers nothing."
  - id: 603.4-1
    rule: "603.4"
    kind: "game"
    gist: "Felidar Sovereign checks for 40 life twice."
  - id: 603.6b-1
    rule: "603.6b"
    kind: "game"
    gist: "A land enters as a creature, and a creature enters without its abilities."
  - id: 603.7a-1
    rule: "603.7a"
    kind: "game"
    gist: "A delayed leaves trigger never fires if the creature left first."
  - id: 603.7a-2
    rule: "603.7a"
    kind: "game"
    gist: "A delayed untap trigger waits for the next untapping."
  - id: 603.7c-1
    rule: "603.7c"
    kind: "game"
    gist: "A delayed removal takes a former creature, but not one that left."
  - id: 603.8-1
    rule: "603.8"
    kind: "game"
    gist: "An empty-hand trigger fires once at a time, even for a passing moment."
  - id: 603.10a-1
    rule: "603.10a"
    kind: "game"
    gist: "A death watcher destroyed with two creatures triggers twice."
  - id: 603.11-1
    rule: "603.11"
    kind: "game"
    gist: "Revealing the first draw is a static ability with a linked trigger."
  - id: 603.12-1
    rule: "603.12"
    kind: "game"
    gist: "Heart-Piercer Manticore's second trigger needs its own sacrifice."
  - id: 605.2-1
    rule: "605.2"
    kind: "game"
    gist: "Mana for each creature is a mana ability even with no creatures."
  - id: 605.4a-1
    rule: "605.4a"
    kind: "game"
    gist: "Extra mana from tapping a land can pay for the spell being cast."
  - id: 606.5-1
    rule: "606.5"
    kind: "game"
    gist: "Carth turns +1 into +2 and -4 into -3."
  - id: 607.2i-1
    rule: "607.2i"
    kind: "game"
    gist: "Each of Stormscape Battlemage's triggers has its own kicker."
  - id: 607.4-1
    rule: "607.4"
    kind: "game"
    gist: "Paradise Plume's colour is linked with two abilities."
  - id: 607.5-1
    rule: "607.5"
    kind: "game"
    gist: "Quicksilver Elemental returns only what the linked ability exiled."
  - id: 607.5a-1
    rule: "607.5a"
    kind: "game"
    gist: "A Shapeshifter that becomes Voice of All has no chosen colour."
  - id: 607.5a-2
    rule: "607.5a"
    kind: "game"
    gist: "A colour chosen as Voice of All does not serve Quirion Elves' ability."
  - id: 608.2b-1
    rule: "608.2b"
    kind: "game"
    gist: "Sorin's Thirst with an illegal target gains no life."
  - id: 608.2b-2
    rule: "608.2b"
    kind: "game"
    gist: "Plague Spores destroys a creature land that is legal only as a land."
  - id: 608.2d-1
    rule: "608.2d"
    kind: "game"
    gist: "A player cannot opt to give up what they do not have."
  - id: 608.2f-1
    rule: "608.2f"
    kind: "game"
    gist: "Blatant Thievery takes everything at once."
  - id: 608.2f-2
    rule: "608.2f"
    kind: "game"
    gist: "Soulfire Eruption handles its targets one by one, in a chosen order."
  - id: 608.2i-1
    rule: "608.2i"
    kind: "game"
    gist: "Search Party Captain counts an attacker that has stopped being a creature."
  - id: 608.2j-1
    rule: "608.2j"
    kind: "game"
    gist: "A white and black creature is black and not nonblack."
  - id: 608.2k-1
    rule: "608.2k"
    kind: "game"
    gist: "Wall of Tears returns an attacker that has stopped being a creature."
  - id: 608.3e-1
    rule: "608.3e"
    kind: "game"
    gist: "A Clone of Dryad Arbor that cannot enter goes to the graveyard."
  - id: 609.2-1
    rule: "609.2"
    kind: "game"
    gist: "An effect on lands misses graveyards, and one on spells works on the stack."
  - id: 609.3-1
    rule: "609.3"
    kind: "game"
    gist: "Discarding or milling takes as many cards as there are."
  - id: 609.4a-1
    rule: "609.4a"
    kind: "game"
    gist: "Vedalken Orrery and Shaman's Trance combine for another player's flashback sorcery."
  - id: 610.3d-1
    rule: "610.3d"
    kind: "game"
    gist: "Two Banisher Priests that die together return their cards together."
  - id: 611.2b-1
    rule: "611.2b"
    kind: "game"
    gist: "Master Thief lost in response takes nothing."
  - id: 611.2c-1
    rule: "611.2c"
    kind: "game"
    gist: "A resolved bonus for white creatures keeps its first set."
  - id: 611.2c-2
    rule: "611.2c"
    kind: "game"
    gist: "Preventing creatures' damage for a turn covers later creatures."
  - id: 611.2e-1
    rule: "611.2e"
    kind: "game"
    gist: "Arbiter of the Ideal's card enters as an enchantment."
  - id: 611.3b-1
    rule: "611.3b"
    kind: "game"
    gist: "A static bonus for white creatures follows their colour."
  - id: 611.3c-1
    rule: "611.3c"
    kind: "game"
    gist: "A white 1/1 enters as a 2/2 under such a bonus."
  - id: 613.4d-1
    rule: "613.4d"
    kind: "game"
    gist: "A later +5/+0 goes under a switch."
  - id: 613.4d-2
    rule: "613.4d"
    kind: "game"
    gist: "A bonus that ends is taken from under a switch."
  - id: 613.4d-3
    rule: "613.4d"
    kind: "game"
    gist: "Two switches cancel."
  - id: 613.5-1
    rule: "613.5"
    kind: "game"
    gist: "Honor of the Pure follows a creature's changes of colour."
  - id: 613.5-2
    rule: "613.5"
    kind: "game"
    gist: "Gray Ogre keeps its counter and bonuses when set to 0/1."
  - id: 613.6-1
    rule: "613.6"
    kind: "game"
    gist: "A bonus and a colour change from one effect apply in two layers."
  - id: 613.6-2
    rule: "613.6"
    kind: "game"
    gist: "Act of Treason applies in the control and ability layers."
  - id: 613.6-3
    rule: "613.6"
    kind: "game"
    gist: "Animated artifacts get their size although they are creatures by then."
  - id: 613.6-4
    rule: "613.6"
    kind: "game"
    gist: "Svogthos and other size settings go by timestamp, under a bonus."
  - id: 613.7a-1
    rule: "613.7a"
    kind: "game"
    gist: "Rune of Flight's granted ability stays newer than Colossus Hammer's own."
  - id: 613.9-1
    rule: "613.9"
    kind: "game"
    gist: "Of gaining and losing flying, the later wins."
  - id: 613.9-2
    rule: "613.9"
    kind: "game"
    gist: "A creature that an Aura recolours gets that colour's bonus."
  - id: 614.13a-1
    rule: "614.13a"
    kind: "game"
    gist: "Sutured Ghoul cannot exile itself or what enters with it."
  - id: 614.13b-1
    rule: "614.13b"
    kind: "game"
    gist: "One Bear feeds only one of two devour abilities."
    why: "It needs the plane Jund, which the card data lacks. one-creature-cannot-be-devoured-twice tests the rule."
  - id: 614.13c-1
    rule: "614.13c"
    kind: "game"
    gist: "Ashiok passes over a Breeding Pool that is entering from the library."
  - id: 615.4-1
    rule: "615.4"
    kind: "game"
    gist: "Prevention works in response to damage, and not after it."
  - id: 615.10-1
    rule: "615.10"
    kind: "game"
    gist: "Daunting Defender takes 1 off Pyroclasm for each Cleric."
  - id: 616.1f-2
    rule: "616.1f"
    kind: "game"
    gist: "Copying Essence of the Wild comes first, so Rusted Sentinel is never tapped."
  - id: 616.1g-1
    rule: "616.1g"
    kind: "game"
    gist: "Doubling Season applies before each Voice of All token chooses."
  - id: 700.1-1
    rule: "700.1"
    kind: "game"
    gist: "A double block is one event or two, by the trigger's wording."
  - id: 700.3c-1
    rule: "700.3c"
    kind: "game"
    gist: "Fact or Fiction's piles are still in the library."
  - id: 700.5a-1
    rule: "700.5a"
    kind: "game"
    gist: "Altar of the Pantheon helps make Purphoros a creature."
  - id: 700.7-1
    rule: "700.7"
    kind: "game"
    gist: "\"That creature\" is destroyed after it stops being one."
  - id: 700.14-1
    rule: "700.14"
    kind: "game"
    gist: "A second spell takes the turn's mana past four."
  - id: 701.12a-1
    rule: "701.12a"
    kind: "game"
    gist: "An exchange with one creature gone does nothing."
  - id: 701.20c-1
    rule: "701.20c"
    kind: "game"
    gist: "A card shown by Telepathy is revealed for Silvergill Adept."
  - id: 701.23b-1
    rule: "701.23b"
    kind: "game"
    gist: "Splinter must find the graveyard's copy but not the library's."
  - id: 701.23c-1
    rule: "701.23c"
    kind: "game"
    gist: "Lobotomy at an empty hand finds nothing."
  - id: 701.23f-1
    rule: "701.23f"
    kind: "game"
    gist: "A search under Aven Mindcensor still shuffles everything."
  - id: 701.24c-1
    rule: "701.24c"
    kind: "game"
    gist: "Guile's owner shuffles though Guile was exiled."
  - id: 701.24c-2
    rule: "701.24c"
    kind: "game"
    gist: "A flashed-back Black Sun's Zenith is exiled and the library shuffled."
  - id: 701.24d-1
    rule: "701.24d"
    kind: "game"
    gist: "Loaming Shaman shuffles with no cards targeted."
  - id: 701.24g-1
    rule: "701.24g"
    kind: "game"
    gist: "Gravebane Zombie ends on top as Darksteel Colossus is shuffled in."
  - id: 701.42c-1
    rule: "701.42c"
    kind: "game"
    gist: "A token copy of Graf Rats can't meld."
    why: "Meld is left untested: few cards have it."
  - id: 701.67b-1
    rule: "701.67b"
    kind: "game"
    gist: "Tapped permanents pay only the waterbend part of a cost."
  - id: 702.1a-1
    rule: "702.1a"
    kind: "game"
    gist: "Granted scavenge costs the mana cost and the exile."
  - id: 702.1b-1
    rule: "702.1b"
    kind: "game"
    gist: "Volcano Hellion's echo uses the life total on resolution."
  - id: 702.1b-2
    rule: "702.1b"
    kind: "game"
    gist: "Granted flashback on a split card costs the half that is cast."
  - id: 702.1c-1
    rule: "702.1c"
    kind: "game"
    gist: "Concerted Effort shares every landwalk and protection."
  - id: 702.14d-1
    rule: "702.14d"
    kind: "game"
    gist: "Snow forestwalk doesn't help to block snow forestwalk."
  - id: 702.15e-1
    rule: "702.15e"
    kind: "game"
    gist: "Two lifelinkers trigger Ajani's Pridemate twice."
  - id: 702.19b-1
    rule: "702.19b"
    kind: "game"
    gist: "Another attacker's damage counts towards lethal for trample."
  - id: 702.19b-2
    rule: "702.19b"
    kind: "game"
    gist: "A blocker with protection still needs lethal damage assigned."
  - id: 702.19c-1
    rule: "702.19c"
    kind: "game"
    gist: "Another attacker's damage counts towards a planeswalker's loyalty."
  - id: 702.22h-1
    rule: "702.22h"
    kind: "game"
    gist: "Blocking one member of a band blocks a landwalker in it."
    why: "The case format has no way to declare a band."
  - id: 702.24a-1
    rule: "702.24a"
    kind: "game"
    gist: "An either-or upkeep cost is chosen for each counter."
  - id: 702.24a-2
    rule: "702.24a"
    kind: "game"
    gist: "A sacrifice upkeep needs a different creature for each counter."
  - id: 702.24b-1
    rule: "702.24b"
    kind: "game"
    gist: "Two cumulative upkeeps cost 1 and then 2 life."
  - id: 702.26b-1
    rule: "702.26b"
    kind: "game"
    gist: "A phased-out creature isn't counted."
  - id: 702.26b-2
    rule: "702.26b"
    kind: "game"
    gist: "A phased-out creature survives a sweeper."
  - id: 702.44c-1
    rule: "702.44c"
    kind: "game"
    gist: "Modular with sunburst counts colours of mana."
  - id: 702.47a-1
    rule: "702.47a"
    kind: "game"
    gist: "A spliced card stays in hand for later use."
  - id: 702.47c-1
    rule: "702.47c"
    kind: "game"
    gist: "Glacial Ray spliced onto a blue spell gets past protection from red."
  - id: 702.51b-1
    rule: "702.51b"
    kind: "game"
    gist: "Convoke pays a cost that Heartless Summoning has reduced."
  - id: 702.65b-1
    rule: "702.65b"
    kind: "game"
    gist: "Aura swap fails when the Aura in hand doesn't fit."
  - id: 702.65b-2
    rule: "702.65b"
    kind: "game"
    gist: "Aura swap fails for an Aura that you don't own."
  - id: 702.103d-1
    rule: "702.103d"
    kind: "game"
    gist: "Aether Storm doesn't stop a bestowed spell."
  - id: 702.103d-2
    rule: "702.103d"
    kind: "game"
    gist: "Garruk's Horde doesn't allow a bestowed spell."
  - id: 702.164b-1
    rule: "702.164b"
    kind: "game"
    gist: "Toxic 2 and toxic 1 total 3."
  - id: 702.177b-1
    rule: "702.177b"
    kind: "game"
    gist: "Elvish Refueler doesn't allow a second exhaust ability in the middle of the first."
    why: "The case format can't activate a mana ability with a cost of its own in the middle of a payment."
  - id: 702.184c-1
    rule: "702.184c"
    kind: "game"
    gist: "Tapestry Warden stations by toughness."
  - id: 704.4-1
    rule: "704.4"
    kind: "game"
    gist: "Maro survives a hand that is empty for a moment, though a trigger sees it."
  - id: 704.7-1
    rule: "704.7"
    kind: "game"
    gist: "Lich's Mirror replaces two causes of losing at once."
  - id: 704.8-1
    rule: "704.8"
    kind: "game"
    gist: "Young Wolf dies with its +1/+1 counter and stays dead."
  - id: 707.2-1
    rule: "707.2"
    kind: "game"
    gist: "A Clone of an animated Chimeric Staff is not animated."
  - id: 707.2-2
    rule: "707.2"
    kind: "game"
    gist: "A Clone of a face-down creature is a blank face-up 2/2."
  - id: 707.3-1
    rule: "707.3"
    kind: "game"
    gist: "A Clone of a Doppelganger takes its colour and its upkeep ability."
  - id: 707.3-2
    rule: "707.3"
    kind: "game"
    gist: "A flipped card copies the flipped half of another."
  - id: 707.3-3
    rule: "707.3"
    kind: "game"
    gist: "A face-down copy of Branchsnap Lorian turns up for its morph cost."
  - id: 707.3-4
    rule: "707.3"
    kind: "game"
    gist: "A face-down copy of Wandering Ones cannot turn itself up."
  - id: 707.4-1
    rule: "707.4"
    kind: "game"
    gist: "Unstable Shapeshifter keeps Giant Growth as it changes."
  - id: 707.5-1
    rule: "707.5"
    kind: "game"
    gist: "A Clone of Skyshroud Behemoth enters tapped with fade counters."
  - id: 707.5-2
    rule: "707.5"
    kind: "game"
    gist: "A Clone of Wall of Omens draws."
  - id: 707.6-1
    rule: "707.6"
    kind: "game"
    gist: "A Clone of Adaptive Automaton chooses anew."
  - id: 707.8a-1
    rule: "707.8a"
    kind: "game"
    gist: "A token copy of Afflicted Deserter can transform."
  - id: 707.8a-2
    rule: "707.8a"
    kind: "game"
    gist: "A token copy of Clone has one face, whatever it copies."
  - id: 707.9a-1
    rule: "707.9a"
    kind: "game"
    gist: "A Clone takes the ability that Unstable Shapeshifter kept."
  - id: 707.9b-1
    rule: "707.9b"
    kind: "game"
    gist: "Copy Artifact's added type is copiable."
  - id: 707.9d-1
    rule: "707.9d"
    kind: "game"
    gist: "Quicksilver Gargantuan as Tarmogoyf is 7/7."
  - id: 707.9d-2
    rule: "707.9d"
    kind: "game"
    gist: "Glasspool Mimic keeps a copied changeling's types."
  - id: 707.9e-1
    rule: "707.9e"
    kind: "game"
    gist: "Altered Ego loses its counters if it copies again through Clone."
  - id: 707.9f-1
    rule: "707.9f"
    kind: "game"
    gist: "Moritte as an animated land gets no creature extras."
  - id: 707.10-1
    rule: "707.10"
    kind: "game"
    gist: "Fork's copy is red and keeps the mode."
  - id: 707.10-2
    rule: "707.10"
    kind: "game"
    gist: "A copy of Fling uses the original's sacrifice."
  - id: 707.10-3
    rule: "707.10"
    kind: "game"
    gist: "A copy of Dawnglow Infusion had no mana spent on it."
  - id: 707.10e-1
    rule: "707.10e"
    kind: "game"
    gist: "Frontline Heroism's copy targets one of two tokens."
  - id: 707.11-1
    rule: "707.11"
    kind: "game"
    gist: "Olivia's ability finds its source under another name."
  - id: 709.4b-1
    rule: "709.4b"
    kind: "game"
    gist: "Assault // Battery is two colours with value 5, and Assault on the stack is red with value 1."
  - id: 709.4b-2
    rule: "709.4b"
    kind: "game"
    gist: "Fire // Ice costs four in all, and keeps its separate symbols."
  - id: 710.2-1
    rule: "710.2"
    kind: "game"
    gist: "Akki Lavarunner is legendary only once flipped."
  - id: 712.9-1
    rule: "712.9"
    kind: "game"
    gist: "A Clone of a back face can't transform."
  - id: 712.9-2
    rule: "712.9"
    kind: "game"
    gist: "A double-faced card that is copying something still turns over."
  - id: 712.13a-1
    rule: "712.13a"
    kind: "game"
    gist: "A battle that would enter with its sorcery face up goes to the graveyard."
  - id: 712.18-1
    rule: "712.18"
    kind: "game"
    gist: "A bonus survives transforming."
  - id: 712.21-1
    rule: "712.21"
    kind: "game"
    gist: "A melded creature dies once and is two cards in the graveyard."
    why: "Meld is left untested: few cards have it."
  - id: 712.21b-1
    rule: "712.21b"
    kind: "game"
    gist: "Duplicant's controller orders the two exiled meld cards."
    why: "Meld is left untested: few cards have it."
  - id: 712.21c-1
    rule: "712.21c"
    kind: "game"
    gist: "Otherworldly Journey returns both meld cards."
    why: "Meld is left untested: few cards have it."
  - id: 712.21c-2
    rule: "712.21c"
    kind: "game"
    gist: "False Demise returns both meld cards."
    why: "Meld is left untested: few cards have it."
  - id: 712.21c-3
    rule: "712.21c"
    kind: "game"
    gist: "Mimic Vat takes both meld cards or neither."
    why: "Meld is left untested: few cards have it."
  - id: 712.21d-1
    rule: "712.21d"
    kind: "game"
    gist: "One replacement moves both meld cards."
    why: "Meld is left untested: few cards have it."
  - id: 722.3c-1
    rule: "722.3c"
    kind: "game"
    gist: "A prepare spell ignores the exceptions of a token copy."
  - id: 727.2-1
    rule: "727.2"
    kind: "game"
    gist: "A card wished for is in the library of a restarted game."
    why: "The case format has no steps for a game that restarts."
  - id: 729.5-1
    rule: "729.5"
    kind: "game"
    gist: "A card brought into a subgame goes to the main game's library."
    why: "The case format has no subgames."
  - id: 732.2a-1
    rule: "732.2a"
    kind: "game"
    gist: "A player proposes a million repeats of a token loop."
    why: "The case format has no way to propose a shortcut or declare a loop."
  - id: 732.2b-1
    rule: "732.2b"
    kind: "game"
    gist: "An opponent shortens a proposed \"go\"."
    why: "The case format has no way to propose a shortcut or declare a loop."
  - id: 732.3-1
    rule: "732.3"
    kind: "game"
    gist: "The active player must break a loop that both players keep up."
    why: "The case format has no way to propose a shortcut or declare a loop."
  - id: 732.5-1
    rule: "732.5"
    kind: "game"
    gist: "Nobody has to use Seal of Cleansing to end a mandatory loop."
    why: "The case format has no way to propose a shortcut or declare a loop."
  - id: 802.2a-1
    rule: "802.2a"
    kind: "game"
    gist: "Mountainwalk looks only at the lands of the player being attacked."
  - id: 807.4a-1
    rule: "807.4a"
    kind: "game"
    gist: "Sixteen players have four turn markers, and fifteen have three."
    why: "The case format has no Grand Melee variant."
  - id: 807.4j-1
    rule: "807.4j"
    kind: "game"
    gist: "An extra turn waits when its player's turn marker is removed."
    why: "The case format has no Grand Melee variant."
  - id: 809.3c-1
    rule: "809.3c"
    kind: "game"
    gist: "An emperor has nobody to attack at first."
  - id: 809.6a-1
    rule: "809.6a"
    kind: "game"
    gist: "Seats and ranges are suggested for Emperor teams of four."
    why: "The case format has no Emperor teams of an even size."
  - id: 810.8a-1
    rule: "810.8a"
    kind: "game"
    gist: "One player's Transcendence keeps the team alive at 0 life."
  - id: 810.8a-2
    rule: "810.8a"
    kind: "game"
    gist: "One player's draw from an empty library loses for the team."
  - id: 810.8a-3
    rule: "810.8a"
    kind: "game"
    gist: "Platinum Angel covers both members of each team."
  - id: 810.9-1
    rule: "810.9"
    kind: "game"
    gist: "Flame Rift costs each team 8 life."
  - id: 810.9a-1
    rule: "810.9a"
    kind: "game"
    gist: "Doubling one player's life doubles the team's."
  - id: 810.9a-2
    rule: "810.9a"
    kind: "game"
    gist: "Test of Endurance reads the team's life."
  - id: 810.9a-3
    rule: "810.9a"
    kind: "game"
    gist: "Half of a player's life is half of the team's."
  - id: 810.9c-1
    rule: "810.9c"
    kind: "game"
    gist: "Setting one player's life to 10 leaves the team at 10."
  - id: 810.9d-1
    rule: "810.9d"
    kind: "game"
    gist: "Repay in Kind lowers a team's life once."
  - id: 811.3-1
    rule: "811.3"
    kind: "game"
    gist: "Three alternating teams sit in a repeating order."
    why: "It describes seating, which a case states for itself, in a variant that the format lacks."
  - id: 902.4-1
    rule: "902.4"
    kind: "game"
    gist: "A life modifier of -3 gives 17 starting life."
    why: "The case format has no Vanguard variant."
  - id: 902.5a-1
    rule: "902.5a"
    kind: "game"
    gist: "A hand modifier of +2 gives nine cards with each mulligan."
    why: "The case format has no Vanguard variant."
  - id: 902.5b-1
    rule: "902.5b"
    kind: "game"
    gist: "A hand modifier of -1 gives a maximum hand size of six."
    why: "The case format has no Vanguard variant."
  - id: 903.3-1
    rule: "903.3"
    kind: "game"
    gist: "A commander stays one face down or as a copy, and a copy of it is not one."
  - id: 903.4-1
    rule: "903.4"
    kind: "game"
    gist: "Bosh's ability makes its colour identity red."
  - id: 903.4d-1
    rule: "903.4d"
    kind: "game"
    gist: "Civilized Scholar's back face makes it blue and red."
  - id: 903.5c-1
    rule: "903.5c"
    kind: "game"
    gist: "Wort's deck holds only red, green and colourless cards."
  - id: 903.5d-1
    rule: "903.5d"
    kind: "game"
    gist: "Wort's deck holds no Plains, Islands or Swamps."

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
      111.10u 111.10v 111.11 111.12 111.13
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
      601.3c 601.3d 601.3e 601.3f 601.4 601.5 601.5a 601.6 601.6a 601.6b 601.7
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
      700.12a 700.13 700.14 700.15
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
      701.49d 701.50 701.50a 701.50b 701.50c 701.50d 701.50e 701.51 701.51a 701.51b 701.51c 701.52 701.52a
      701.53 701.53a 701.53b 701.54 701.54a 701.54b 701.54c 701.54d 701.54e 701.55 701.55a 701.55b 701.55c
      701.55d 701.56 701.56a 701.57 701.57a 701.57b 701.57c 701.58 701.58a 701.58b 701.58c 701.58d 701.58e
      701.58f 701.58g 701.58h 701.59 701.59a 701.59b 701.59c 701.60 701.60a 701.60b 701.60c 701.60d 701.61
      701.61a 701.62 701.62a 701.62b 701.63 701.63a 701.63b 701.64 701.64a 701.64b 701.65 701.65a 701.65b
      701.66 701.66a 701.66b 701.67 701.67a 701.67b 701.67c 701.68 701.68a 701.68b 701.68c 701.68d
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
      702.122a 702.122b 702.122c 702.122d 702.123 702.123a 702.123b 702.124 702.124a 702.124b 702.124c
      702.124d 702.124e 702.124f 702.124g 702.124h 702.124i 702.124j 702.124k 702.124m 702.124n 702.125
      702.125a 702.125b 702.125c 702.126 702.126a 702.126b 702.126c 702.127 702.127a 702.128 702.128a 702.128b
      702.129 702.129a 702.130 702.130a 702.130b 702.131 702.131a 702.131b 702.131c 702.131d 702.132 702.132a
      702.133 702.133a 702.134 702.134a 702.134b 702.134c 702.135 702.135a 702.135b 702.136 702.136a 702.136b
      702.137 702.137a 702.138 702.138a 702.138b 702.138c 702.138d 702.139 702.139a 702.139b 702.139c 702.139d
      702.140 702.140a 702.140b 702.140c 702.140d 702.140e 702.140f 702.141 702.141a 702.142 702.142a 702.142b
      702.143 702.143a 702.143b 702.143c 702.143d 702.143e 702.143f 702.144 702.144a 702.145 702.145a 702.145b
      702.145c 702.145d 702.145e 702.145f 702.145g 702.146 702.146a 702.146b 702.147 702.147a 702.148 702.148a
      702.148b 702.149 702.149a 702.149b 702.149c 702.150 702.150a 702.151 702.151a 702.151b 702.152 702.152a
      702.152b 702.153 702.153a 702.153b 702.154 702.154a 702.154b 702.154c 702.154d 702.155 702.155a 702.155b
      702.155c 702.156 702.156a 702.157 702.157a 702.157b 702.158 702.158a 702.158b 702.158c 702.158d 702.158e
      702.159 702.159a 702.159b 702.160 702.160a 702.161 702.161a 702.162 702.162a 702.163 702.163a 702.164
      702.164a 702.164b 702.164c 702.165 702.165a 702.165b 702.165c 702.165d 702.166 702.166a 702.166b
      702.166c 702.166d 702.167 702.167a 702.167b 702.167c 702.168 702.168a 702.168b 702.168c 702.168d
      702.168e 702.168f 702.169 702.169a 702.169b 702.169c 702.169d 702.170 702.170a 702.170b 702.170c
      702.170d 702.170e 702.170f 702.171 702.171a 702.171b 702.171c 702.172 702.172a 702.172b 702.173 702.173a
      702.174 702.174a 702.174b 702.174c 702.174d 702.174e 702.174f 702.174g 702.174h 702.174i 702.174j
      702.174k 702.174m 702.175 702.175a 702.175b 702.176 702.176a 702.177 702.177a 702.177b 702.178 702.178a
      702.178b 702.179 702.179a 702.179b 702.179c 702.179d 702.179e 702.179f 702.180 702.180a 702.180b 702.181
      702.181a 702.182 702.182a 702.183 702.183a 702.184 702.184a 702.184b 702.184c 702.185 702.185a 702.185b
      702.185c 702.186 702.186a 702.186b 702.187 702.187a 702.187b 702.187c 702.188 702.188a 702.189 702.189a
      702.189b 702.190 702.190a 702.190b 702.191 702.191a 702.191b 702.192 702.192a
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
      707.13 707.14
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

# For `mtgconform edition import`. No text can be read back from these.
digests: >-
  100.1:oSlQX47JoSlQX47JvGB+RMidK8PHFbJS2Xnan0tL
  100.1a:bfHx7RDEbfHx7RDEv69XxwJG9hhbR4mZe8nwv6uQ
  100.1b:76geiwwz76geiwwzvy90pSEG9yhbl4mTF3ywv08c
  100.2:WKBDtXIbWKBDtXIb6Wcvh5Y+yndNFeHmmAQWRI7u
  100.2a:XudJFogGppJJh4qGppc0QaTdyl97F9DZNSQkmIFH
  100.2b:YVrGzjzJYVrGzjzJpVL8heGjylcNZ/lWVFv6UIrw
  100.2c:Tb6YRGW2Q2hK/uTu2pbYxfYHZy9GFnRTIGnjeH79
  100.2d:/XD/mOO4DvAHWGQpORl1xUBdHlnNF5HTzAQ3RH7E
  100.3:5AALFNFR5AALFNFRKWbAQEKH3WZLZ0fXcw9O3m+9
  100.4:5QGr3xIH5QGr3xIH6pYa7bTdylWNFtg9CZowJuB9
  100.4a:XgYmx1LT6ddw2Nv0p0sEx5EojzE7FXJwu3nr+RZK
  100.4b:4wMxH68Z4wMxH68Zga9T5bIGaBVAj24CgAQRca7P
  100.4c:wmymfRILwmymfRILg/98pbvCaBVg22PngD3Me0yp
  100.4d:E2BCQINfE2BCQINfg/88h3/+y8DNVHPlEZQCc07e
  100.5:IYMJHhNiIYMJHhNipb9q5AUGylGN6UdTa2noGHYK
  100.6:JmC8NCuXJmC8NCuXKIYLNT1dklkcLtbMCiep+kVm
  100.6a:d97gO5/td97gO5/tC8xWpEzBblDCRggiE90nC0+Q
  100.6b:7NkTvcNK7NkTvcNKT1E8OWIPc/rrcJgnG7Q5PEth
  100.7:RHkIwNr4RHkIwNr4g19YYcgdalwcFIu4VveW0oZK
  101.1:w50eeoOQgMV+/usWU+9fxcEGrz7ctw3SIF6tUCvO
  101.2:6TAe6HNoMQC0peslds9YKluGzpXhKlsGsNDJ6Ilo
  101.2a:wsLiJd4+8qvBdblkgrZYx8WJKyK4Fh/ewXnQbx9p
  101.3:1yQI1jDr1yQI1jDr469Yn5JGe7pNv6h/amnraVQL
  101.4:o7znBxfS+Co9ZT//jzQPxc7ibaGBFvIoVmdOtWNO
  101.4a:VNoWzN+uVNoWzN+u0fCRh/2W2qE3Zxd3aFAtUs7e
  101.4b:g4Q+Pdrxka+WdQPONYfmqWOA/Z7XyZ82/hQmLjdv
  101.4c:2haukY8x2haukY8xLvCjjcEB/HDXYagoV3zVtRJ4
  101.4d:kHEdH4xmkHEdH4xmNhx2uSJd/WMRHelea8ZVVBdp
  101.4e:KaIeoFeyKaIeoFey6Ix8tNSj4Zh8FsoEaCSNVWr4
  102.1:YZIL5ycBYZIL5ycBgvxrDNJ+olDNGGIk/eS9Vs9J
  102.2:g+dcaaD7g+dcaaD7j6xIxwJT4hhi4O8/55ngc+9Q
  102.3:8XBJCDFC8XBJCDFCqgpnp+/RzqWgFOg/tHQxi07G
  102.4:K3oSQ0YLK3oSQ0YLTf9Yp6/Gz6ewF88LeYzrg0Zq
  103.1:pxT8Vb49pxT8Vb49g49mpETGofDNFx7eVcaM/WdO
  103.1a:CHzMeKc9CHzMeKc9SGx8pBElMhh3Gtm8U3nwFRrn
  103.1b:6W5MzalW6W5MzalW7ixYPNT9xNM32MxS5XAL1vAW
  103.1c:Ruwe7AZeRuwe7AZeN692ZXrGbzDZF2vGw3llMMrV
  103.2:b15tLLzilt1H1/stlW9HZYUiy8Mn5gLDwZEg1Dr9
  103.2a:UAqmZ9uj6pnnu3yHHvBHx5FhyVMIExn3aAQFcHro
  103.2b:FbyEmjAanPeA6yqevC9qx5y6ylD7FXoNaFQNUI7c
  103.2c:++bWdAapKqnVFYIs5lx2x/bByyuVOd/uJ/QdxF7k
  103.2d:WqhEVRAPbrE/wFA5M+9PxZPKWlNJFQMgrzQcfI7Z
  103.2e:lkrsjfKsGYHJusIp6Vx2x51+olfNVfQYd/QdxF75
  103.3:eX0FejYLeX0FejYL6h9u85DGyoRnF1JTGEQg1Hr9
  103.3a:iyFyO6x3udRu9QZHOhx5xZllylDN21JTGgQ31HrU
  103.4:UjPlgBfnUjPlgBfnqexvMLJd5l2NxJi59IVwTxGE
  103.4a:NN40wGSpNN40wGSpA/xCpw/CohrC2JiJj56gcgyp
  103.4b:v28FHyyqv28FHyyqAWx8OcD+tlrNIJi1YpQ4cP7T
  103.4c:UdHcc0PFUdHcc0PF56xTbMJlUhriIJiJ5scmcQuu
  103.4d:G7jCqPPaG7jCqPPaAyxCpwJIohriIJiQEhz7v0bQ
  103.4e:0e1kUkn50e1kUkn5A6x8bNJlxhM3INiJ5FSa1Qu/
  103.5:zpgcqb3azpgcqb3aK89PFmnGalpNvkMF8ESqeWMN
  103.5a:kp9A7Lwqkp9A7Lwq6WxqJcD+tlVNt/q10AQgcY7y
  103.5b:TyGPOviaTyGPOviaF198ccfdKlp7okSYHWQ6tWdn
  103.5c:myqN61GxmyqN61Gx4s9YSNPI2lpKvNkKdk6MNW7N
  103.5d:r7Ou21lCr7Ou21lCts9PSrZZz2pnjkNDgWSbFWrN
  103.6:RqTX0ZxO6L5PaXz46BcPx5Zl4y17ZHykZxQOoWrN
  103.6a:wVtulbm2wVtulbm2vU9D7l0GvHQNqQobaFnJUflC
  103.6b:wYjLG50NwYjLG50N6W8hAlU9t8ENr79MaFoqUJ7D
  103.6c:YNqfdSaWYNqfdSaWSy9PpV6ZCYERZtNtFXQqFWrN
  103.7:/EUmanG8Ew1wZA7hRT98x8gtylBNFN8DHaO1eFrR
  103.8:WI4r3+8cWI4r3+8c7zc8AWD950OXpJr//0QLwRri
  103.8a:KhY7r4xh+4Y8VROy61x83NO+5lONfNx/ZYnkwN7Q
  103.8b:lc4VGwhwlc4VGwhw61x93NOCklON2Nx/5YQk4N7p
  103.8c:MSLni2yCMSLni2yCjmM83MO+TlONVaI/nJ/Cw075
  104.1:E1elsCoIE1elsCoIt6x8EiJtpjhXGKS5jI2wEuJc
  104.2:YPuZoPGMYPuZoPGMLrx8Cz5Y9IkVNDoEvXnV4udq
  104.2a:MnGD8HjNMnGD8HjNHr9wr8Jd3qNIFvoOaWXHEXIO
  104.2b:i4C8rtx2i4C8rtx2tr9B81JGcoM3580kUgBQEOZ7
  104.2c:BiOf/KQCBiOf/KQC2y9Gp8/dNlDNRvg3aYNdE0WE
  104.2d:2FrVX3MOVlm70EezSrx2xp/CxyM3vuwka5Sc3+TK
  104.3:iiJx0jRriiJx0jRrLqx8Cz5YFAkVNZoqvXng3cdq
  104.3a:P1t6CYm8P1t6CYm8H29gdc0GBO2vpdAcZmvtXbiO
  104.3b:VtplERFm96buieTDl29Bxc0GKHvFINAiZUSwcXik
  104.3c:MC3v7+IE/8Oy+ZKxl8xBxcIiF7v1vvoia3QwmX7k
  104.3d:PTaZh/cCedUTEOu9l29Bxc0GKHv9VNAia8SwUXik
  104.3e:PxgptOhgPxgptOhgt29B810GWOM3S8Al7IBgmfZ7
  104.3f:2iEDJfgs2iEDJfgsL291SM0GFHG0FKAlapoASfi4
  104.3g:QSP7QdfFQSP7QdfFj298p+/dDOW+RxAlaHzxw0WE
  104.3h:6LfiSWix7yc6YCMlyV9sx0XlFlVNl3nGwQnVH0rn
  104.3i:oRg+ox5cgMgg3WKqK2x2xp/CxtM3kuAla5Sc3+iK
  104.3j:VyjcFZ3uRffpgl8H5jxBx5m+UlvN1EAiw5sw2XiW
  104.3k:z+cEyto09dNt9W5eCzx8xsEXFlDNMEo/g8Ug2AZu
  104.4:AM5FgdXxAM5FgdXxLHbsCB5R4jkVN9rZRXnVHU2q
  104.4a:ilztVUHlilztVUHlj6x8EjJeFjGPG4ooaG6wvST9
  104.4b:KPsY0NP/KPsY0NP/p89YGuqGjnVXZsFYaQfwTIrn
  104.4c:Ll45RXy/Ll45RXy/L69BE1JG0jM3G8a/7IBwjMZQ
  104.4d:365gTlId365gTlIdjyx8pjJ+FjWbl3ooafRww0P9
  104.4e:qBc1bCTGqBc1bCTGSy9upNXlZleNF3aGEQEw+sBG
  104.4f:pe805tQzpe805tQzSo9VGuXlZnMXZsJ3aQfwpIrn
  104.4g:B+RlVh+aB+RlVh+aNy9tpo/G8jMRlIooaHzww086
  104.4h:yW4o99CJiNmvQmsoq6x2xj/C8yj8GIwRaIVwjmTG
  104.4i:v5gZ7o9FuOewkNsTj1Q8xez+tyMxXVo/PXnxcAZw
  104.5:/KemcKl8Y8DnxhJwH29gxN0G8yhIDNAla8Sw30ic
  104.6:lvFdrWGMyhkuTbuYKKtPxxzoNyD2v2oYgTi63jpP
  105.1:szlfq/7/szlfq/7/OtxPfldNZEDvFtxXoEvgWdjz
  105.2:Y+kINHn/1L6ynGm7gpp2xUJXWlDNKGw4KGI0r+DG
  105.2a:cbzp9Jpkcbzp9Jpkg4H8fxJ+WlDNGGU4E7wKC+wn
  105.2b:3J64Kc0v3J64Kc0vg4N8lhJ+WlhNGGJ40zwJY+N1
  105.2c:ziZ1s4SpziZ1s4Sp03fuIihkrSLSVg2fNz+Je+DC
  105.3:ZH/OLwmGZH/OLwmGPC9h5ghGyvL3+6GfaanH+PZL
  105.4:9s7jlhR69s7jlhR6gdtnf2t+AlDNR0d4acAU9Y9U
  105.5:Kbsz3KB0Kbsz3KB0gdLpHcn+5lMUQex4a/n4bGO6
  106.1:C27E1LNFC27E1LNFxxOI5uGGohAOF0ooXOv0j47l
  106.1a:UJKq41BFUJKq41BFOtYPfld+ZlDNFtxXERvDWdqz
  106.1b:NC1p+gByNC1p+gByutYPXxd+ZlLNFtxf/E/yWdqz
  106.2:QdBKJLlJAO64UGzqixbnxrJ4/ydlSZn6mnIx5+r2
  106.3:RJVdK29P8zBcQlyfLx9YxwBGoleNjrcGay4rg2ZG
  106.4:XUVeE5Q0XUVeE5Q0Jr9LRV9dHltOKGgqw6FsZgF5
  106.4a:BKJYQWHXBKJYQWHXSx9GA5JGjhAZHXjRa3nAYSBP
  106.4b:g3m5QDZBrMwOeof2gx9WxWIGjxAmCHCBa8QAYQ7c
  106.5:2eW1WP71kOstosLpvCVhC1gn+lDNvSJ+aXjMSvO5
  106.6:FK1wuxMiEnE7c1VaSx9YxHgdoOWF78cMwtUrgSiG
  106.6a:TidWs3+FTidWs3+FQk9GE5JdyOWN1YbAaotG/Sa9
  106.7:XDnGVu+4K0ECvin7gD9YDDgGHl2KdRgWamKM6IhE
  106.8:xl6nj+Yoxl6nj+YovP9OqUJG9lDNHOnbavnHSRvy
  106.9:i70sEcrji70sEcrjg69817JGllDNrXnBavnASRvy
  106.10:Fgy6a+bkFgy6a+bkgx9n1MJGlrL3HXnfavn6lnvy
  106.11:otSnpi7ootSnpi7ogx9n02JGlrD3GXnfavn6lnvC
  106.12:TdKOsE4X97oHYII6Rx9YxiLGTl2N+2JrhXnkxz03
  106.12a:pWWYQeMGpWWYQeMGv698Cl7G/l7FZeJVOPg0NPq3
  106.12b:7FHH0mAD7FHH0mADvk9KCtJG/lMNZKJra86GUKwq
  106.13:2U2ftpAz2U2ftpAzQX9oFcYGnnDNF2PqwjiJ6IW9
  107.1:bNlMEGCXbNlMEGCX1+xjQTERm8ObUl1nnOoKJQoz
  107.1a:BH+myBXVBH+myBXVw/3aTLz+vFWdFbcLaW1rgO7d
  107.1b:jjNALSBI6jlaHBevgy9aNcoGslXHZZiv731qULR9
  107.1c:4IkcBjMF4IkcBjMFdp9fx5IGp2e98J1wqr60gSZo
  107.2:N+TGHVtcN+TGHVtc869YaBEhF495SbJJarnRPDKh
  107.3:knuAuopOknuAuopOJ69tmXcdnlUNf+BvraQkN579
  107.3a:0KOqNc65WYSIJW2VQk9YxvaGmlWZKew5KHP0l2JG
  107.3b:HgYbtGFRsSvqIhnZXf9YxvBGkl7NKRwpK7s0ZVZ9
  107.3c:rxRfXruBrxRfXruBwk9YPcJGjleNFeaFaQncZPZ9
  107.3d:PLsnENMrPLsnENMrWP27WCYbGlYNHgl6a/6DZxh9
  107.3e:oXEn6OX0oXEn6OX0Xx9N1vEGrleZKOc6aHxrZs99
  107.3f:3c/c74yH3c/c74yHgfKYnvfH+lWZKgcGXHQHZbJ9
  107.3g:vkHl9W9rvkHl9W9rKxM2UUEl9lMNKRw2KFtdURk9
  107.3h:Nvw/nIGYNvw/nIGYwW9d7LJGWlWNKvc2+3iwZ+v9
  107.3i:TAfpM9VMTAfpM9VMjVzP7cddGlMN6JgjoSWSX+J9
  107.3j:hYTmczrgeh5klYkzUe9YxAWlZlCNFHCeaFnQY+Z9
  107.3k:sqYTnYpzHdvW+mYFUu92xcJGjlMNrJwjaXK0Z+OJ
  107.3m:aD5uVunA1nSBagb/Uk9Lx5LGYOWMFZwYaunEZbOJ
  107.3n:pBd/nbyapBd/nbya2k9h15LGCOWNFZwZa8trbX9J
  107.3p:44ryBMbt44ryBMbtmVOhm5ZkY6ZDrc3FlaYdt2yE
  107.4:OwkFZHUnOwkFZHUnOCnis+TOqGbQ8EvvrWBu0oWN
  107.4a:iV6pEK0PR8sPIXURBpYGsXJ+mldsKXxkGjM1mbqz
  107.4b:fh6br/+jQePIp0/lv5nNfX4+1lcNZ4yI7jRXPN09
  107.4c:MoYtMbOoMoYtMbOovp9t8XJGGNDdFUMfkjM1Eo7j
  107.4d:3FE/snroNatnbO23vL9tfXaG15AXFV/OgjMaPm7j
  107.4e:SOdU16+UslarMNMxgV92fXTg1lDRZfwkajhHSjsY
  107.4f:25I39LQxiZSraI9NvV92fFBS1lDNFX1kqjBiEDDX
  107.4g:mbBmjJoembBmjJoeg1O8G5T62lyXAI8NDfVnCi7Y
  107.4h:VZnxiqHkIQsYYYS9vV9RfX9O1lDNSRjLNjXGESjY
  107.5:IuLQSTvr/r9bc2jDJo9Y1iuGxyXn+sS9wDQg1q7d
  107.6:bhq0Ngh5dlJ35eCyJo9Y1iuGxZXnBsS9wDQ01q7d
  107.7:zqugyNKAzqugyNKARo9YpeAGzluNFbeoqZ45Hhjg
  107.8:ZJR7iEpMjRw1pBBRgV9Yxi0lglENTAwWXzowdGlE
  107.8a:2k8/m2OR2k8/m2ORzFJYj8EegqXgFXgPG56RKRWI
  107.8b:x0qpVl4ox0qpVl4ozF4Yx5AegqXKTAJ+w5TRKgKT
  107.9:0mHG0EYb0mHG0EYbgh98pBK9+lqNlvg3wLlEc/0H
  107.10:WCEp/ZlyWCEp/ZlyKM8AGejG+8XNFvTzaDlX7RFh
  107.11:0EcTFhd6La7hP9b7g61ExM1J+lDNFrghfEVKjDbm
  107.12:tGCJyL9pvqUqsUkKgB9axy7G+lDNjg2InkcKR2Om
  107.13:bMjfIYfoLg6mk+jngh9GxeGGmlKNKvNeutnw+l7j
  107.14:7uqqarF87uqqarF8S65QFDJrvTDWxvuUq3nnt88Y
  107.15:LXIsf5sPXUCMD8BegV9GxiTJoOLIZymQqpEwbGwj
  107.15a:g1A96Sfhg1A96Sfh++fy7xU+vlDN53gvaBOEcR6n
  107.15b:cLe9fdiqcLe9fdiqLVEIA5lyohh3FgKO7MomSPjl
  107.16:ueveZiVKyUyqFf1f6V9A7i0lglMZFeUFL08wdGbG
  107.16a:kqkCHpeBkqkCHpeBedf7PLD5g2caFLA/a5IPcmlI
  107.17:cJDJHV7TcJDJHV7Tv6rSh2JbchDSRvu/q66JK8nj
  107.17a:V+px2YtZV+px2YtZvV9SFpsGgsd/UbaUq36nNxDj
  107.18:8oXsMP077cijBkhgSyR8x5JCQlE8FS1vwXBq4uBj
  108.1:IzJHOi7yIzJHOi7ySEf88BcQGkROd9gngFtYU7rg
  108.2:7bJPNL6X7bJPNL6XPPfnxhfXQBM3Hfn+nFnnU+/o
  108.2a:ix8mVAJhix8mVAJhOxZeNVBd2NhAAwHT7gB3gHKK
  108.2b:w6saDfs/w6saDfs/mV9Y5cjG/UEdl/3NgFADUF04
  108.3:6Xp9Oqx2aobUqbIuCCT2xZy+ylVNv1wraFQdU2h2
  108.3a:WnEjDahdfr1NAYccS1x8xMClalnNhj0NPAZvLqB2
  108.3b:gdZxD9MpIPNRVGfvCC92xjyGTlhNF8wFsF/aU272
  108.4:nu1WSYBLcXaJRJYu7V9YTLJdKmDuFxw3EFe7U4Z6
  108.4a:9gsaORw69gsaORw6s29YaZcdplDNgYpZaFhjUV0B
  108.5:zfqC64e8eQDwQ+z7kC9Yx5y69C93xaoMaNPdUROP
  108.6:HAKXKpDSHAKXKpDSC5i551B+plPNt7/7oFBoUG9u
  109.1:6ecoECK/6ecoECK/xPo87LhDWlMNGHcbTFd0U+1y
  109.2:5R7MBVRD5R7MBVRDzA9Y2L9Gyl3Nefc6xFDdU+Aq
  109.2a:WOI0BHE+WOI0BHE+g19dzLEGkl3NFfcSaFBdUbAu
  109.2b:oFmgnCCQoFmgnCCQwe9d7LEGGl3NvZcSaEOrgbAU
  109.2c:f2eDSB3BoI9keVCvY19TU5LGGl3NFfcoaE2dgbAO
  109.2d:uIWFlsCguIWFlsCgCk927/TG0oCNNfZoa/2dl4Og
  109.3:y69MygsUy69MygsUCDMOAhvd9lZAKOeSZyo2Z+w7
  109.4:hZjYX5osa9DGeguBpK9Yx5edzyDDSzFOwXQIdD7E
  109.4a:wOMIdoGmGEcKW2fZlkSLxXJ+/lJKnyk410v0xqlo
  109.4b:vpC9uGUCwkZLx6FNlj92xcNGMOJN2gwBZDUnGuMS
  109.4c:gJxENK0BxBNggFC1tVb2xhJDqyM3GflcZ3udrsM6
  109.4d:VLJ6qBwMl28mkGv50YbJxMJRlynGGsl8w3ZkV/BV
  109.4e:vTZ/0Jh2LLj8PVzy66b2xZDBoyhKGUwMgXkU260T
  109.4f:mMUTcoHvfYnZm19866b2xZJ/xyM3dUwMgsQKGV03
  109.4g:/k2mMkBPG6T8vSOw66b2xZJBoyhKGUwMg7BeGF05
  109.5:WezfCuQuEkRam7gDgfixMZ9+EOJNF7wLae60w+0G
  110.1:NkfQf+c+NkfQf+c+s2Cix/JnThM3F8mDSFewUbxA
  110.2:J7N5X2iAJWd/7BaqgV9yxTiGolhNE6I4Ai5eKP02
  110.2a:hZ85A2/RhZ85A2/RSy98O6jOvWt3SJQAaTnF++9c
  110.2b:ATVbxCpFPxawlIuo4w9axWJGfloOR0cfHXgp60Ol
  110.3:XLaRnnvOcvn26Tt7PV22x5U+ylENaxw3E+cXiP3F
  110.4:GRUCcIbpGRUCcIbpsXEY5CRCByXUFP03tMQMqI7Y
  110.4a:2mLIB7Xz2mLIB7XzIZ9bTx9GpNX3tU0mlFnFUI+y
  110.4b:TqysMpUiTqysMpUi8692WI9GplXNtUwTqWnFeI+s
  110.4c:1AZWhMj/1AZWhMj/xs32AiDJxK6oS1Ala8aXcMiA
  110.5:6a5ztN1t6a5ztN1t9XiBV/Z+QlDNFpwSc1fUxsCZ
  110.5a:z1ATifJhz1ATifJhP6oLLWJYmhhBn07GXHvtcJ9o
  110.5b:YYTIoPZjYYTIoPZj0XX1BLNPyEexF21OcZsrgjll
  110.5c:cSR8qbzkYtEQmRt6w19ydLKE4ehcFYw8a+jgiX9n
  110.5d:5EpSnLkr5EpSnLkrwXpBBZqdRlBNBVKuwnQv5J7E
  111.1:p5ZLcEmVp5ZLcEmV+f9Yl5nG/Nd9U/nmmFjwUo/y
  111.2:N4BSzk56N4BSzk56+692x6Jd+htgEUbAZ9oUKw0y
  111.3:J8/UFELjnZC8YoLs2w9YP57drlWwV8bAwFn/UIZW
  111.4:0+fCvgTPXo8FzXhYg09YVB/dolWHFobAYEergPRy
  111.5:KGxWHGvPKGxWHGvPZN9YoCJGTlDNuccGaDKwEx9m
  111.6:lsJCMFGclsJCMFGc+59YZqJG/xEgl7V6VFnjUs7A
  111.7:wx6hNTnzs7Amjhb5x79BxcUG9ypgSf1ia3vwUXd2
  111.8:R0F0kOCxxEr1V8yPx19Yxc7GNyNCZvwBaqKdTPd2
  111.9:bWLSUydtbWLSUydtKh9I75nGo7M3FL3SwKVw5NZy
  111.10:pBfw7M53pBfw7M53Fp9Gs6ndyhrg2gbAYZn/+AZW
  111.10a:bEZDRwhTbEZDRwhTvLfYI5z+UlDNr4mfwX1wnr7m
  111.10b:vrl3Tmhnvrl3Tmhn+7fL4xz2UhLwGmmfwR8wna3d
  111.10c:DUKPEk7wDUKPEk7wvLfGI5z+UlD8rFmfwXTwnr70
  111.10d:ENaJGjg3ENaJGjg3+XAGjmJeEhXeGpmT/eWwodZd
  111.10e:QLCYQtUSQLCYQtUS+6fP69zQUjUCt4mfwFWwEV0P
  111.10f:tTGCj3ZKtTGCj3ZK+6fGEjzvVpLCGVmfwFTwET3G
  111.10g:yF/WVt+YyF/WVt+Y+6fYXEzpUjLWBVmfwFjwUr0P
  111.10h:vnXRfggOvnXRfggO+8fYQUgkDhLeD9jfwknwKS1T
  111.10i:CEdSsCCQCEdSsCCQ++f2/Jiv8eX3xzwfwi6wUH0O
  111.10j:QQtG3kQ1QQtG3kQ1+6fGC9kKDhXYFWIf7XWwKgZ/
  111.10k:O+KMiSvJO+KMiSvJ+6fGC9JQk/XwFL3f4XWw0TZ/
  111.10m:SgRzLocrSgRzLocr+6fGC9JQ9hXwFL3f4pWw0mZ/
  111.10n:v0OONQlTv0OONQlT+6zhC9JV3AXwFL3UwcgwlVZ/
  111.10p:9MmRONut9MmRONut+ofGC98fdwXwFA3f//WwSaZ/
  111.10q:Tw1fODofTw1fODof+6fWC9JlDhXwFL3fwX7wmei/
  111.10r:qhwfc1bEqhwfc1bE+6f2C9JQdOXYFCI3a9OwkVZ/
  111.10s:o6ApA101prc/yQDT+7fYx9zzUyXEG4mfwFIwnasP
  111.10t:xxo6yddixxo6yddi+79Y31zG2lLNR/mfwFyanaZD
  111.10u:ht2Bc/mmht2Bc/mm+7jZm7W2v2LRvsmfwRTwnkpM
  111.10v:Iw2VMlcRIw2VMlcR+7fYp9zvUhXaGCufwFIwn8qp
  111.11:jMvpbJKfgF8GiyTqg29YoS+GelDNF/c7a6FjZV9x
  111.12:IJcyS4SXPj1E1fmU+T98xeJG+ltN1fmya2KqB+Oy
  111.13:PB0Fx44CPB0Fx44Cgw9Zo59GylWNRUMxNu4NGb9y
  112.1:6RRsvrcMYocbXkFmgwXgxZT+ylRN5VwDVFY0UXkA
  112.1a:UKPzw3P10lY1e5bjCpSTxLY+XlhNPfcbaqkDjEWu
  112.1b:xcY4FHqxnvUZNU89C69VxLnGyl8NL9cUaF6qU01u
  112.2:DCNm1hLWDCNm1hLWgW9yMTJGolWKX6Vbwi5eZP02
  112.2a:Pr88nZtVPr88nZtVCW9Ih1nGolQNFv3LZFA/UAZ2
  112.3:RYdA/MuIXw48D1OUPV22x5U+ylENaxw3E+cXZP3F
  112.4:szbWmDO/h/AA0Mv5Cvf1xUt+gGWNibcBasEg+/Ou
  113.1=yqMjxAWEyqMjxAWEQJ5RqBz+KlDN/9nQSgN0Pscn
  113.1a:KVrAtJaVsOH7gCiT2J9a+MVdyrA369wOQeXn++Tk
  113.1b:9V3/mJ/49V3/mJ/4Hu9RyBoGyaM3VggBAYnXPTvA
  113.1c:+oAif8m6+oAif8m6MkEZ7BJdyOMNF4kcw0Y0j+5m
  113.2:WmCo0bVVWmCo0bVV3pVv7W4WIqXBF8aOZKrxP2MS
  113.2a:Mh6OsAFRXIVZszkgy/zgyB06EVDViL7dKCfVPXMj
  113.2b:CyDvHdu3CyDvHdu3gDo8EvLH1lMNL9ZoVFn0UEJ9
  113.2c:Ub7yugpbOoTweLZDgi98xL9OWleNFmnGAF4rU49K
  113.2d:LtGJczaijK5cned/R64fxEbRyvDWnUYwaMX9PG5s
  113.3=F8gibMOdF8gibMOduCmsmX++9lINcrjcE0bUto02
  113.3a:YaENkZJMGlnz2IYaJA9Gx5JxTO03uecFL0KwDDDd
  113.3b:5Ot3Pn5VpehGvV/QH36gx5bdmyz3Zj1jaHCIqXZE
  113.3c:+k1N/g77OCxE7C2/lkfgxcld0H9KFasFEHCuqX2k
  113.3d:0095h8pp1pkle9uKskg8x/TWwv+bFf7WVvpdVipE
  113.4:/RnseNF0GASqgPXA+7XYx85p6yxuFk4naKY+GQEK
  113.5:JcYjp3170IawfNJ5zp9C7cPp6l2NeL4naDz05Q0u
  113.6:dwSviclBdwSviclBxu9G7LIGWlANucctE8+vb+KX
  113.6a:cob32M45bbjXzSItuzx8xEyaKy27pNo27IvD+gbD
  113.6b:kEHGy2TJkEHGy2TJh19AY8TGIBM3rx53EUXj1BKY
  113.6c:IJI5JMeIIJI5JMeIkz9Yv8yG/ZM3paoZVIg01Vbg
  113.6d:Uow/VSmKUow/VSmKX49K7vEGyEM3KZdrKHnJ1+lS
  113.6e:hqyRYuR8hqyRYuR8z49AUVTGTSM3F1DrVWMd1Bzg
  113.6f:PjBWwZcGPjBWwZcGzz9KyVyGgtM3p1orVWvc1fba
  113.6g:rVey/2BbrVey/2Bbwt9Y7BiGI4M3KBd2bId01+10
  113.6h:KQimuPjpP2WMtnW9e49Kxc4OWyM3Bsdr5WYj1+9S
  113.6i:qagzCxm4qagzCxm4e69h7oJGWhMKB4IE9an81+RE
  113.6j:7Y46NbiH7Y46NbiHI69YUXTGWhM3TewFYj7d1+Zg
  113.6k:mQiUtSyHZtFXzrSQgV9Y1P4fIOANKSY/+Y/w1FZq
  113.6m:/jE3SFrC87wy48eI4T9AF5JdWO/NTfaAaVEd++vj
  113.6n:CPUhIv/nCPUhIv/nzD9K15gGzleNZ6E9CFQjUneG
  113.6p:0/QL/dDNOAKNn5/QluW2x/D+2lFNFDk8SVudNs15
  113.7:MlahmahZHM6w6HXxLk9I7+NGoODKF7IFmYQ0w+UG
  113.7a:41pUsv9P41pUsv9PLk9YpcEy9OXNTgwQa2n8UXlo
  113.8:SNv5GdV5W2CVnlDxYkeImNE+oOJN2eLFaYlnwsWG
  113.9:MzrTPb1tMzrTPb1t079Y7eoGy4tKFTuW1G1RjiZE
  113.10:Azapm+vHAzapm+vHfu9BzlNGylpNP8A/2ihDe+i9
  113.10a:5In/gSJd5In/gSJdgf98NGeGrlMNTe1SminEc+Zq
  113.10b:UaPEfA+sUaPEfA+sjC9PfRpGylMNSJgjecg0eCSS
  113.10c:a58XnXcYtCTi1PQpfv28Nnu+ylDNFY3La+F0GAjT
  113.11:yqBsABkRyqBsABkRRN9YWCId/GpNZeAGaWtq5ivE
  113.12:CDnnRw5moU9Z2a8bgz9Yx7vGTlXHkadmathwZ+FI
  114.1:KD+Bip3uKD+Bip3uzV92y/nDv3k3UfMc3DnwA+0w
  114.2:ZAbegKVpZAbegKVpmr9HGhQDydpbFfWcR/TdCjMB
  114.3:jJcV1X9JjJcV1X9J2p9HNiGD9qkGKRlmq3aVU2DE
  114.4:Klusm2HWKlusm2HWLuS2g/V+Al2Nvfu/1/udFs+h
  114.5:t9jr8XLpt9jr8XLpKf5YC6JD/hM3GgJccF4SU6Ti
  115.1:tzGiaTXztzGiaTXzg+9YYCwG5lWWK4uSHkQcj+ZV
  115.1a:G5eg5ezBlB2HSVRWMk92xWLE5OWNFKwoa0nw++9A
  115.1b:n0LsRIdhdTuF07jVM+qYQkLj/OWNHW8oO02RxZkG
  115.1c:rwF8EKcxmc9g1zw+Sk9yxWJG5yp3FK+Fa0nw++rA
  115.1d:Vn3cobmJDisBklo0Sk9yxWJG5OpKFK+laknw++rA
  115.1e:L1Mcd5CRleBjTSo1M79ZxIEd+mpRZxk3ENqXlR5E
  115.2:xpghVU17AsI6Y5sawj9YFaGGGie3ZJcCLlfdY+aG
  115.3:spfHa8FGTvEMIiEIgoTYZgTx8lWYFDC3a1AzPb6G
  115.4:DV/FaPC7DV/FaPC7JY9Y159GU5GWZL1/a34DjNZ7
  115.5:5Gze7tR85Gze7tR8p8o17LA2o+e3G7czYEmrgLTn
  115.6:7Q61a5yO7Q61a5yOzk9P7LJdihDDZIcaaDnrgbZE
  115.7:/+fHpUOo/+fHpUOoWeStGLn+JleBFKcSbE6rgPku
  115.7a:x4/AnAeyx4/AnAey0AlYDlAeJleBJqYVaWlJgPgi
  115.7b:tiPuMoBL0FjRELwPC89ZxlEGTlDBNxc3Z38JDPkd
  115.7c:LsTdkMZnkSnYKM1uC69Zx5EGTleBNxc3Z3iJDPkd
  115.7d:3FD2fC9b3FD2fC9bgv8DG5R+PleBFmd3a0RJgPki
  115.7e:EbYsQSCzccpuCSOSw+fthad+MleNxAc3hYArkPnc
  115.7f:2DGX9TeV2DGX9TeVw19YhLWG54D3ZXcFYYArgHgq
  115.8:hO5Xd73Cf7V3IwA5Wo9YxlOdJlKBFzw6bGnJj+kE
  115.9:vP0y3lVGvP0y3lVGgkZDmc/QoleKvycQ2McMgaZO
  115.9a:h9Qioyvyh9Qioyvy669YjmEGJleKrJw3a38rkDsU
  115.9b:qwOv4v88qwOv4v88wA9BgafGHleNofwea2ydgs96
  115.9c:iIju01/0SJC+/Nj0wI9BxAiGTlWK530DspxrDslU
  115.10:Q01Dmn1bsBWVgCLm4QOYxglWyyWBFpc3EKrrj1MF
  115.10a:J2/SqlQlJ2/SqlQltO9YxgtGpleuM0gpSd8rN+Ky
  115.10b:iDvRcfyZiDvRcfyZ/2MYrpGqrOM3cz7LUzJ7c+LO
  116.1:WUyRmgjEEQmU/AUGvc9YxXTdNy+RFnoSfK4GiWZN
  116.2=KsI2V3asKsI2V3asXBIvXCYl9Stjzf0ETP6MT88j
  116.2a:HoQi/59yEVqjo1qr6e9ExcPFdlGNFLUFw1QwkW7C
  116.2b:LLX8ho+rH8bHEKlVGXlzxcJFjyXRFemFwswwjWmZ
  116.2c:0G3hLSIw0G3hLSIws69d7cndyOLxZGgFMjpw+Wld
  116.2d:2KoNTrBz2KoNTrBzQ69tfjndy/L3ZemFvz6w+WEE
  116.2e:GVevRcfvGVevRcfv2f3ZVcJjplD3Z2mFVPswPWZg
  116.2f:Of3PJB0OD0RJgLC8z698xcIFvyQcsemFaFQwUW7O
  116.2g:uXklbg6GQ7ykQrKj9p9YxcyFdlLNFLwFacQwSW7O
  116.2h:ESk7OwvOsrGjqsFh069UxcIFvyLRFLmhwFQwUW7N
  116.2i:/QQAIwkaKg2olps+Xp9YYcPFHlLNFLmFChZw5W7u
  116.2j:CpoW5hT2uA6OhjuNGVx2xcJFvyLRsfmFwswlPWmZ
  116.2k:VXX5KBf+gOq4EpC5I69BxcIFpyLRsemFwFQwUW7O
  116.2m:CfdjIKI1G8CBod5+Cp9mxcPFflDNKL/Fw1QT5W7u
  116.3:ZEE2HPvkZEE2HPvkup9ORMYGiyb9+R2ha8BcFQpH
  117.1:u0hfFiSOu0hfFiSObk911XTHhheNFPfFTzYWXWZG
  117.1a:QQKybfdQQQKybfdQz63GbcPdd2L3F9cUV1QpZQ7O
  117.1b:RtOz39cTRtOz39cTtL5WxcYdK2L3peoFm0H0dQZO
  117.1c:oJgB1Q/jeDHyv/7i86c8xcPddyLRFeL1T1QpTW7N
  117.1d:VXkOQpLGVXkOQpLGss9t7E6dQl7vvKc5Wq2rXQ0o
  117.2:ofXWKCwnofXWKCwneqxtFoo++l+NF4ooTTYDotL2
  117.2a:lPoYBr33TmoFuJbuMk9YxcNGWHeHi5ABKDQrdQ5n
  117.2b:HRz/kfQMTcfntKHgl2xYxWP+yvyBFzoWmXY16i9E
  117.2c:2RcRCFP5hqoaw3ORlpfKxo1iyPAuFn3Nf1BkTZcK
  117.2d:r20L2YWG/cm4VUG5lpfBxo1WKHyuXUCNu1BeTQcK
  117.2e:25mgki4c2hnlnU69w/X2xeSD2JeRFucrP88rjWZF
  117.3=2W66/rvB2W66/rvBmL+N1XTwqhouczlicxE7xQxg
  117.3a:g1+wiY6e6xm8IWeSJc9Y45Od5lMKZsglT8CcUQuN
  117.3b:nIEeynjgnIEeynjgweCHZLEkx5eZ+scVY3WrVRUX
  117.3c:sMVgGI4fsMVgGI4fwe9axmYGmaM3V9cha840FWJz
  117.3d:Gi4DpXgWGi4DpXgWgx9je57GdhYRFgy7aznkTWB5
  117.4:cKQOg5oNcKQOg5oNg69V35AGflWNTycSa1MrqjVZ
  117.5:qzGh+3i/640if+eDo7xBxbUdWH+K5Z9pHea1eQLV
  117.6:8rcvn2okZBSYmcWlS3x8xBEdMdM/Yeg/U31xF0rn
  117.7:KGere+0wrO3MvdVRvkD1xXThYypnFeSxa0fg1QjT
  118.1:neKIvTPXneKIvTPXhN9K1idErHW3lac6qz6qdW4W
  118.2:SyvMPG7JoAGOv4HPQDX2xeikQre3Lecra0nrXJyf
  118.3:S3S1eB3vYVK3B0ifRn9YxmEGmlzHKXoACknimn0H
  118.3a:R8IKAronR8IKArongd9HA6BGQdAMHX1BG3PAXfaz
  118.3b:ONFn4BEYONFn4BEYAd58i6J+3lYNI8ivVSuGPfqZ
  118.3c:TixMd53oTixMd53oj/6FRCJlVhAWbXwYaRADXS9X
  118.4:KUoXDTNuE4so+A2ByPCNxrOnt8N3SZJFTNrydufz
  118.5:LP9Gxqa6LP9Gxqa6rq9t7XJG1mWRZB8qZUhDT8lo
  118.5a:l0A6yPMtl0A6yPMt4TCYQLDIVqD3K3dFDUT0wnub
  118.6:b9NplYP3b9NplYP3vJ92ml0djlcXKSw/aaQw5+vE
  118.6a:3NXr3NtW3NXr3NtWeP928eEGuha3KvwvKHnJcoZ9
  118.7:Gtyxd0mbGtyxd0mbCjChpdi+VlMNGClba3lPWrgB
  118.7a:0+SatIuZ0+SatIuZw+9Y6CdGylLNuj4YvKlGpulY
  118.7b:NjzT3IqbNjzT3Iqbv29YMCJGclLNuT4baDVGSVtq
  118.7c:SrnztGV0SrnztGV0r092RUJGHlMNFTwbKAlCcGwq
  118.7d:cf2ceHnQcf2ceHnQr092RUJGHlLNg8wbaAlCcGwq
  118.7e:JQoosTmiA97rO+0IvP98xcJG6rDNHCwbaA6HtRvq
  118.7f:LcpxmN50LcpxmN50v6981CJG6lDNr8nbaAIGSRrq
  118.7g:O1kIywiAO1kIywiArp98GCJG8lDNG8nbaAIzp2rq
  118.8:um9uG3y/0APUZ2/IwH920cJdAyW3KZd3wcxwjsw9
  118.8a:QbRqLniTLNApIpkRgH5mxeNHTlWNSxcus3QrDb79
  118.8b:0FN4yxMC0FN4yxMC3mbkF7kH9gxjSZF/rwvcX+X9
  118.8c:h4FWxEj9h4FWxEj9vf9M/eqG/mt3Fm23aVndB2J9
  118.8d:t679vyvmt679vyvmJc9YgrOGjy8RKZmnV347ZPg9
  118.9:0F0iXf8wB/gK7YZPeH9yxcEdrvW3KZwLKHWwi+ZE
  118.9a:1M1fBmhqbR2DqKsggH9mxvzGTlWN62cRsHQaDb7d
  118.9b:hDZqUKq8hDZqUKq8XD9orXIG+wM3SPFwVHWJcaZK
  118.9c:xvMw3uuWxvMw3uuWJ29YgvEGjyM3KgmnVH4ZZPg9
  118.9d:IcDFF2M17Ovo320p4H9SxXEG1yM3FZcpaHnEIfvJ
  118.10:loa7xENiloa7xENiNu9Y4H6EQlXNbdwLaixrXs9u
  118.11:1YPbpAuDwS2/4EvZ139Y8XtGVm+ReLl+a5m+TDZR
  118.12:s0Y4EJliTkIEygsMQs9Y8X0N1lW7FBF9a8YqgTZ+
  118.12a:bH7y6aRjbH7y6aRjbd9Y+5yG32Y7FP9/asYqGTZ3
  118.12b:oaC1+wpVoaC1+wpVgD9YD5nGHlRNFfgmaVNqwWI9
  118.13:kCk6m7bskCk6m7bsp19Z8XgG18koFZdSXjXaPusX
  118.13a:JGDAqs/kDZFDhSO+Nx92xiJG1leNKeGFa0nrdRdG
  118.13b:1Z/w9sBY1Z/w9sBYC7918iPG1reN8QGvat6rdRsj
  118.13c:XkaU7WTXXkaU7WTXv12V8iYG1HYo8/Gha/6DdRs9
  118.14:LCfBu6xXghtD8RY2vp9H45naHlcKnKj/HXvYSSlo
  119.1:UjPlgBfnUjPlgBfnqexvMLJd5l2NxJi59IVwTxGE
  119.1a:5kIRsBcNfbnW44qkq/xCxw/CoyrC2JiJwLVNLgyp
  119.1b:X/rrplPfLqSJI5QUAWx8xcD+tlrNIJi1YpQ4cP7T
  119.1c:7zBUvkJHqT64klfQ56xTxeJlUy9cIJiJ5scmcQIu
  119.1d:rWdZC1I8nvhxj6ETAyxCxwJIoyriIJiQELz7v0bn
  119.1e:DuKPYYKkaWpT7fiqA6x8xNJlxyM3INiJ5FSa1QI/
  119.2:7SDPcHXT3Iu5QvIpHh9LxM0GKA2ucgwqKJn2gcJs
  119.3:tHAfrdDTtHAfrdDTAh9a6MJGKhM3IniJaXnql0Ol
  119.4:ts57lNJuts57lNJug39nhoDGQlM7I8AlaeTN+T7i
  119.4a:4xmlmsvT4xmlmsvTAN9npLDCQl772Ni/a3TN+T7p
  119.4b:QLXM6J5lQLXM6J5lAOGYp6/7jhM3Foi1G3QEln7Z
  119.5:/PPglk/Z/PPglk/ZA2986nB+jlbH0GA5PqaGU/iq
  119.6:xvTBOldHyoI2yXHCCz9Bxm0GjyvFVYAiZ8ig6Xi7
  119.7:kt6AcYqikt6AcYqiRW9aK9ZGT/N3Z0iE8aSol9Rt
  119.8:MNz7wyT2MNz7wyT2RW9YKXnGT4MoZ0iEaa6oKM2E
  119.9:vdeBE+D3vdeBE+D3+7aaLloKr/72Zls18XDgGPlo
  119.10:4PgiTOxX4PgiTOxXF4PaLiCKBHp2ZpT58MnDPXli
  120.1:e7it8k9Me7it8k9MLY9IdhJG+lMNFp0cw1niP+jy
  120.1a:2KCX9hxr2KCX9hxryy9YEeXGG4XuXg1dKOh6c+Nh
  120.2:Rt3Mq2RTRt3Mq2RTmkart5Y+rtAm6T1Hwzw9P+r4
  120.2a:4+wqyFfd4+wqyFfd6C32PQP+4lXNFSwb0XjpgQZh
  120.2b:LrR4KE9hLrR4KE9hCe91+LTGrlWNnLc2xWErg+Zh
  120.3:RrqCAmGfRrqCAmGfgDGGmyJdtlDNFJmEaMjwu2ZB
  120.3a:N6fGRwHVN6fGRwHVeg9LRw0GIA2uHgpqKJnBE7ws
  120.3b:IBAYrAFdIBAYrAFdvh98Rj0GI0wuHgpnKJn2cOQu
  120.3c:8e2cI1sL8e2cI1sLnh9kRBXGQEbucge6KJnVs6Js
  120.3d:rGnBoJ49rGnBoJ49vy96Rj0GY/XuFgpnKJnNc70P
  120.3e:Dk37/LauDk37/LauvL9aNo0GG/XuGgz6KJnV37Js
  120.3f:Ff2oK/HRFf2oK/HRvh9aRy0GfvSuEalSfanBc2EE
  120.3g:oMMAMxXhRsi87VHIvy9hxyuGIlXNIgiEKanCZgv9
  120.3h:lZW2m1gKlZW2m1gKmJ9kfBRG7Fbucgp6KJnLD6Js
  120.4:2hy1vPj92hy1vPj9L6AVZ6JZdhhcGsAnZ0ZlgST4
  120.4a:WCxhksTVW23WTNpgLo9TGLXEWlX7Fg2Ga35dkUFh
  120.4b:SJdlcb2MWf6gkblPJa9fxphGMyYKFUwK0H4V3ojL
  120.4c:sL548notsL548notv6920yJGqgquZxw3E5FLZ2HF
  120.4d:mT3LniaRYnZYuHnvLz7rHSw20/XwEK0/SPMrX0LG
  120.5:XkFSXb55myGytYOJLy9YxynGqlXviawdKknXT2vA
  120.6:a06Zscx6AbD9mOkU129n4LDG58XnFViia3ng11dN
  120.7:tyA7HcJjiSSddk7/Ld9Th5NGWOBNoN8P+1UdKGZ0
  120.8:VPnaXBILVPnaXBILJp9YWC0dM/Nuga0OaGwqC9Gc
  120.9:H5LTL37WH5LTL37WeVB8Uc0XDsMuFarYaEGNUFOq
  120.10:dTPD3du8dTPD3du8Ao9TqUXGolXnFmeQaBDa1GF0
  121.1:0x1sSe0C0x1sSe0Cmdo/3IO+XleNvY3GwFEaUX78
  121.2:3Ugy6Blr3Ugy6Blrtw905c8G3hDY4FgLa8AHdWZa
  121.2a:3Ercju3vLTV4j1DWgw98x+9Gy7FNaUlWwXBTBNsT
  121.2b:BT3qL/nnBT3qL/nnwT9YpGnGy7D3Z2gna3Jt0nZ/
  121.2c:31BjWiHH31BjWiHH6VcGm5pI4GD7YsJLa3AqVR7s
  121.2d:KGQx4EViKGQx4EViSV9+pw6CaGD7221La3AqFRrp
  121.3:vIKgRv1NvIKgRv1Nb+9YpdhGajX3v2deaFCt0+Og
  121.3a:nTlU78DvnTlU78DvaV9YqzIGajM3vgaeaFQJ6M9x
  121.4:K3cBcIEojIrhTUoel2xBxc7naHvXvNAiwFSwUXik
  121.5:X/y/wOWKX/y/wOWKJ69V7XJGwhI3vxm3VO4Ql9vO
  121.6:CZ6oxjGGCZ6oxjGGwZw7GanGyh3j/sUVgyQHX9AN
  121.6a:jDlgGLttjDlgGLttwO985HJGasM3vQ/naFJtUStW
  121.6b:JGH+G5EvJGH+G5Evv6tYvEXlZlMNPsWoaDNHYKOm
  121.6c:5NORCZyc5NORCZycQ69V45nGyl1NgUk9pFdrUD99
  121.7:pXYN+Q5EpXYN+Q5EgW9YOcpGwlDNZxU3azlLyWgO
  121.8:slucXUXPRPS3crmogT9Yx50dnlWbF8czHFcJSblo
  121.9:L0iKgiQuL0iKgiQuPD98v31G8q9IOWX/aFAtU9Zn
  122.1:R+BNunlGR+BNunlG+N9KxP0dkhMGFRx1SC9w4+9y
  122.1a:TWcLiRITkx/35X+Pxj9jxQzdYyXMFfuUgiOdU+v0
  122.1b:p9gkjduKRd3eePLFxZ9ax5EGQlGNFxu3EFOnUGxl
  122.1c:yNwrVtK5k2orZFr6Fo9fxIlGyXDNFguSaTLNeKRh
  122.1d:urVjEcXhurVjEcXht79a78JGvMDlZ0uDajOVeK8W
  122.1e:XGA9uiPHyiXjharnK6RBxZXFqlvN1rTivOiucXdn
  122.1f:zhd5irxoJ38JfybLmz9Bx30Cf8DR2YAia8s+SXip
  122.1g:87vpueKUItKTldJNLJ9YfZNGqlqNjvTsaDqu3Xdn
  122.1h:AbOsHQ+ZAbOsHQ+Zto9opBiGoCD5ZQqEa6nsxKmW
  122.1i:KBFqYOfKflHzOvYL289Ax7zGDODNmWgmB1n0DX5x
  122.2:4Ifz0PmWV2ojrLSysn98xXsGQyD3Lf6+aKnc2+6E
  122.3:q0R5IbuFUxqo02zeg6ZBx9J+DlvNFCuVa8OI+X0n
  122.4:aJ7lDsyEdpIqqIo9z+9YxyEdelnNKxriaBk0MXdK
  122.5:6bx5ga8G6bx5ga8GUz9YtxYdWlQNFGwNaSOI8+LZ
  122.6:UuoD4RvWUuoD4RvWsw9xMe9GqEFKzV16w0W1jbjH
  122.6a:6lMdb6cf6lMdb6cfS2JY7XTOzn93Zxj3aXW1++ZH
  122.7:nu1EAvUrnu1EAvUrg69utbfG0lDFZZa4QBzuA+20
  122.8:MU0AYILVMU0AYILVWA9Y05MGrOQNfvw3asxq2s9m
  122.9:r5fWv0Xcr5fWv0XcWD9Y75LGrOQNFxw3asjw2+9m
  123.1:f3qnLUEQf3qnLUEQvB9Kxe3g+lMNFhu1lXv/c+9Z
  123.2:TQ6YaMKrTQ6YaMKrgA9wxe0dvlDN+RM9vXDGYlLZ
  123.2a:YmeidDM2EgU2hj+Si4xEx50+AlNJFQdg2XQoki7Z
  123.2b:ZHjBm+BxxlSiATDn6lx8xvtKQgNXFxM3rpnNf/jX
  123.2c:Q0L3RjnfQ0L3Rjnf6+x87xPgGTQxFxM3EXnucyGZ
  123.3:DX84/5QYDX84/5QYjl9875ldpmt3FJ1PaRnFl+9Z
  123.3a:fJDm8bBSfJDm8bBS66Mz75llfTqiFj1iaSskcbjZ
  123.3b:3i9L4zsA3i9L4zsAgc9YpdSGslMNiZtnaHnq+s9a
  123.3c:KkykIHAX2LPz9dyUv69YqNedARGd5bFpa3s+P+Zl
  123.3d:uQbABWEAuQbABWEAv6958XJGWqd7TnSdajnq6+OS
  123.4:MIvOyQY2MIvOyQY2jAZTc5e+WlFNFTpcahG7++9Z
  123.5:70WyGwqLrXhiFiw8Uw98W/JGRIM3F8fWwVNdx++9
  123.5a:an78bhGCan78bhGCZw9/5DqGOlDNexJ3ayQVez7Z
  123.5b:cB+0t0B8cB+0t0B8jw987oJGRlMN98fQaKPtl+Ou
  123.5c:97LWZXub97LWZXubgw92WZTuL2DNexf3avwdEDu9
  123.6:GSHO6FUGOEI6v5bmjm9Wx0EG9lDNFf00wFnZU+oF
  123.6a:vmmsm5CDvmmsm5CDv59Dw/YGdlDNZBGdrF3GUDrz
  123.6b:24cehruWVbo2crs9gw9276JMNltNNjw2aeAqzD9Z
  123.6c:0C/P6MsAhewN/4d9Uw92WefGWID8Faf2aVv/E2Z9
  123.6d:sc5SyBA7sc5SyBA7ws5275n+ylDKFbwF8XnXimOK
  123.6e:soPitBR6soPitBR6Eh91lznGglDKAN1Xz3XC4PGK
  123.7:0lGGbkR6NHz2VCQxjf9axQEG9oDdNf0QYFnwE+Vl
  123.7a:zwUtEAGlzwUtEAGlYf9YDeLd8lMNba0xaNvNl+tW
  123.8:pYKOuTrRBn52bEkWjc9jx/nGFlXHFzyUa3dwS+lO
  123.8a:DDsFSiLNDDsFSiLNCc9p759G0lFNFhLQNTnqZMl9
  123.9:iwH5F5qKiwH5F5qKjU959eEGqmM3FggRA31t3RMX
  200.1:dX4YjxzGdX4YjxzG4xSGjhvdklDNKO6ONFk2URZu
  200.2:wNRffx3g47BPqJGhgp98xFaGrl6NV5kQgFkfU+5u
  200.3:SxCbMtaoi+m6cvoQgI9YxFXdplK1F/MQsFAEUDjE
  201.1:ekdmXSxkekdmXSxkC6S27PJ+0ohNlvwQxFBUUcRu
  201.2:n/17XD0cn/17XD0cC692qaJ+6ltNlkw0qFnIUnoZ
  201.2a:LVJWM9+sLVJWM9+sE2OIlMZdvlDXlxc3aSs+6+s9
  201.2b:3eMneXdyvJxlj2uwE09I+e9ddlRNF4g3aqndkiGx
  201.2c:GdZVKNhQGdZVKNhQg0kIle0dnODNFmwQa3tqJ+L9
  201.3:E3/MOoldE3/MOoldvd9LLaQdklYblksQwU/wYDlo
  201.3a:M7bdP+flaGBcpLAAYV98759ddlq5FgpZkFYvUkjE
  201.3b:4db7b1gQ4db7b1gQvViq55ddylvNFbsZhSTHXkXE
  201.3c:LFK/On/HgCW83XTbvbp8xAQdS3pu0vpFkFl6UsgE
  201.4:nKSJaJNnwSZVCOMMmN3nSCj+kltNlJd2aFnUU5Zy
  201.4a:N5oX+NGM/IMudxoWCiSnSxX+olh2lxd3aFAUUACK
  201.4b:wpsFBIvvElDscCv7Yi92xB1GMl92l2dLaFAUUEDk
  201.4c:rrYPmy2ogg3/rTsfci62xr1IyCm7w5w2aFA88TZk
  201.4d:W4RHUZg/O40+a6mMg+SnxBd+Mlm7x5gLaFA88TZk
  201.4e:ge49dyCEWNLjpNrPg+SnxBd+Mlm7x5gLaFA88TZk
  201.4f:SQofYxIUOwdPpi3fci62xr1IyCm7w5w2QFA88TZk
  201.4g:VMZfCjgxiAXN8vAh6Vx/x5TdklMnlxs3aFBg1ksE
  201.5:iviUFeXYiviUFeXYv49xq5kGHl2NF559NYvec+yC
  201.5a:2lWPBjyTNAlHCn8BLk92We9Gj363Ffw2as/q8svh
  201.5b:mB7jcKZeEPog3q/og09f6VLGTlMNFowmaxCDP+vT
  201.5c:8xt1Z4St8xt1Z4StC4920HoG0lHNlJwAwFrIUlvo
  201.6:2bTJnTeq2bTJnTeqg+9nSP1d/lp8FvpRwFCIUDZE
  202.1:8XaLndZQJq3nGynDgPdPNBmd0lAsKvUSqFnXUXZP
  202.1a:dqY+yA/MPdQHphkPsx917GNGjlLLKXdfNAQXpb7C
  202.1b:H5bnhI9GrBOgasvVRx9Mxl0dRocMKZ2/waQC+y73
  202.2:LEZrzhQULEZrzhQUgxp2qUJ+WlKNKGw9KRuUr+7v
  202.2a:2e1awCzsdpSv7bh4Ot2Ppl2hZTb9Ftx454egWdrj
  202.2b:8J8tQKh+8J8tQKh+vKOjF7IVd0LXCZ0kO7QXKP7v
  202.2c:xMCdC4vQxMCdC4vQgGl2ZUJL0lMNKxwkKFnw7+9/
  202.2d:eT1bDgEymq9gBjEKgPphNUIV0lDNKxG3KaQX7+7E
  202.2e:GoI9RiG/I6IAFMpcg698x4JdslMNGvliXXT8K+ZE
  202.2f:c7hNgcVIbk+d6K58P3Q5xgh7yyL3G30fDJnHcPZy
  202.3:m31IE6C5ATPwr03GL6p2qUJ+Wl3NK8i9KXnwZ+q9
  202.3a:A+Pzt5evA+Pzt5ev0x9//LXGWlbXKzcQ/UpwZ+f9
  202.3b:ey7dBOg3iy8dcN78gx92/LAG8lbNKzwlSUpwZ+lo
  202.3c:jdeaCMxEjdeaCMxEgx8mL/XOp8MNKjn/aUIwZYlo
  202.3d:eWm6frWVNQNn7Q+NBx9nOrgGnlWNKZwA+ZQ1Zp79
  202.3e:u3/9l2y2u3/9l2y2Ixfn7UJ+WlMNK6l2KBvUZD99
  202.3f:4r7y/Fd/oD/GLUCL6xfHtUe+wlquK6PQK1vkZGQ9
  202.3g:L2mVXYGgpVSk8Zf+6xt2PURBpQAEKXwJKFnkUp09
  202.4:1P7yRLqOmMSKfAzogfMYxXdH1lWNKEctwqP0Z+p7
  203.1:732eqiuB732eqiuBCyxYHRmd0oXNF6wOaFl0UEW9
  204.1:ElT4Re7vElT4Re7vgRSWQEme0oDNKvJef3nH8loj
  204.2:6NvRiogB6NvRiogBP695G4JG6HM3GvlQFpT8K+Tn
  205.1:SozHzVNISozHzVNIqpTT2iUv1oEMFQPVYOwxdoj3
  205.1a:daM2LHvMdaM2LHvMCO9TOFnBR1XHZ6w0YFyvtjOZ
  205.1b:mV+OyNZZo3gLCk38F59hx5n4y1XYZ12Sx9MFb9jE
  205.2=JcZs98qWJcZs98qWFlnHW5/hpP6uBspMgEQexfa5
  205.2a:bf+Nz2L2bf+Nz2L24m6G/+DRwyXKFNBFEFQFNAa/
  205.2b:uNpOW8/WuNpOW8/WNn98h5ExplXNZ2JDga6FwR7E
  205.2c:h69ULXr6h69ULXr64TnYLeJdXlhNF/ZEw2ADjDlo
  205.3=4T5bM9xw4T5bM9xwkUWcABzQzF+n6c5fwEZGdAxm
  205.3a:GNSaxLewGNSaxLewzTW2727d0kDj+6wQxFQUUnTB
  205.3b:myJzoRoy8q0PXpFze48HxFEdC8XNvSp8ZeNHARZi
  205.3c:ZSqSGrseC+n+Elrwy6W22FJevhDYB8wMaFnxUcMO
  205.3d:R9YWtdK9R9YWtdK9sc9a22z4GlDNXziWgXn2Pq9d
  205.3e:8m4VrG1VOUGvvwgpty9Y7B7Gz7X3FJdZaSAUlbOg
  205.3f:D0qbJsSK113nCh+XXT9ySJXdMRYKe8N4/FFDUDBE
  205.3g:cAqgZevC+H1209R2g+WHNxbdVlqNFohSIm8F0i7M
  205.3h:pc4CAVKvvwVqGy7WgWWnxobdIlLNF88nQ6mOWi7Y
  205.3i:B9wiF/3kb7hiZDlZuv94xA9CQlqNFIhJFKmOei7q
  205.3j:DEgGciPBDEgGciPBFGWWh71d/lpbHVrSetBnCi7z
  205.3k:XxkfISWLXxkfISWLgVW86Lu+IlWNFmcSSpmOVd77
  205.3m:U+KjbLZFU+KjbLZFXuVBQJajTEXVTVGyGp/xEPln
  205.3n:qjy0WzsDqjy0WzsDuypOhMyWzofmvJPYO/m9EOtz
  205.3p:xzNijFpwxzNijFpw0R9f2eDGcHDuVgkMw+mlod+1
  205.3q:z9lQLwebz9lQLwebiY982uY43hLZGQk+damOLiTA
  205.3r:cLXiWyDJcLXiWyDJlmWE/i0d2yFjFDkSw+DlnX8E
  205.4=uhlOZoWDuhlOZoWD8JTmRw4DCB6rPCIqOSiyiF1F
  205.4a:BOsqtJ25BOsqtJ25q5a2vx7dKkD3FsPQDFs7U+jB
  205.4b:W6aIRbnCEF16g2IQwEfYucJ+j1bNF3Alw9wGAPlo
  205.4c:LbAknSCwLbAknSCwPL9YSxXC0SoHYRmJKuAwXhk6
  205.4d:AvgzqPbZGjDnqt2wvAuBx5Jt6SURtYNgdGmjUX7S
  205.4e:p13kzDGEp13kzDGEt99Yg5lGGSXMuscyEqnjPX7S
  205.4f:YpiXrqSELdbR8pk/vAuBx5J83SURtYNgdUmjjX72
  205.4g:0UJSOwvA0UJSOwvAv29YY5JdklhNl7w9whTwqVgE
  205.4h:Yv1TfJWqDIYtkEJXvM8Bx5J8KS9wtYNFg5TQbXdn
  206.1:rncTleR1rncTleR1gbxNf0m+0lkNXr6OyFljUO4w
  206.2:V4jXRAfhV4jXRAfhg+9YXcTlZl7HcrPOJG1wHs9l
  206.3:EbHHpti7EbHHpti7XO91SVidecQRlS6OYkFrZsxE
  206.3a:weNr1OtXweNr1OtXgTTDjjCNNAHCv8GNLrGQxQlp
  206.3b:7nMwqJCL7nMwqJCLjNUhsDCWHlS3Z+jEHHtpSbKs
  206.3c:wXBdY4CmwXBdY4Cmg7o3WVrV1RDFEGAQ5DL7jRdp
  206.4:ztzIrUOCztzIrUOCgR9H7TIGNl0H/Ql1H5QCVH77
  206.5:3jKi9ybF3jKi9ybFg1In72G+2lRNFJJnK5OqPtUX
  207.1:BTb9iqfSBTb9iqfSg6MDQif+EohNNK2QXuB8dsEh
  207.2:m5OdHvtym5OdHvtypp9mzb8GySLZVgPBXZvk/sZT
  207.2a:oUkoDkLGoUkoDkLGgf92xeflxlMNcVwGa36CLRvj
  207.2b:uCeY9U2IuCeY9U2ImV98z3mGlZ3yGaovMinlOavX
  207.2c:sEXT+Dt1sEXT+Dt1gf9/aW0dZlpNF+R/je0bRPeQ
  207.2d:O8qBABw8O8qBABw8z8T/Cq0d6l4G2T4/wanGRke3
  207.3:VduhdNYyVduhdNYyvYx0300FDlENRq88mCQ4cswY
  207.4:Roo9/j0sLV7lHJBId19yxl7G6O7Fgv4tn5n0Rswj
  207.5:IhjJ/+UNWiXbgDeSPq9xNekQylDNF2T3EbCtls76
  208.1:A8rBf5gqA8rBf5gqdpJTQ/7FylX9izwcOPnGStED
  208.2:ahs/JcHJahs/JcHJ4q9d/OAdUUXjFbkbz3pbNR1E
  208.2a:CPG1x2JhpaKYtLbMpk9YxAydglXHpUwUF4nA1JZE
  208.2b:CFwueUGc2PKTrXKvFT9Yxt3d8lXHZUbAQZn/4bZ9
  208.3:zuqMFngrzuqMFngrqALnMzfG01KZZgXnaFTwU+1I
  208.3a:8hwtmJ7lx4QTf8GSCy9KLBfGRlXHFlwradvwTQlo
  208.4:9Qq2siLY9Qq2siLYw95hDOnqyMXhFyp2dayDzgjU
  208.4a:dW3l6lHfu5AfvbKo4y91xW9GNlXNFdwUI+ntnhZG
  208.4b:VsqTlJc3gHeq+ijBFy9ixTnGykXFFC3T4+YeUd1k
  208.5:KngPicxsKngPicxs4T/2S5JYGhXRVgwbaUYYZQ+9
  209.1:D1UfWIV9H7TOco9isX9nQe1GzynMFrTQwOwQcMJ8
  209.2:nEUBkr9Jn/DXGuSEzp92rcPN6l2NeL4oa0Qw5Q0u
  210.1:SOo8ORBUX2UtJP+fsC9nfeRizywMFrxQwXwQcMG8
  211.1:xkxK/ytOINK6ZqIJgvw2QeDXzlUNFvwQwFI0kIry
  212.1:ytAm3p1Yotnj+TeXgvw2QeDX0lUNxGiQwFI0kOrk
  213.1:hDBUUcTshDBUUcTsgZ8871XG08wHl614XLldlsw1
  213.1a:B8MT9i9KB8MT9i9Kw69jNbedHocHZRiTw293pHNE
  213.1b:Yz/mFv4nYz/mFv4nmLFNPPJwJhhBsbEQZFJhUx3C
  213.1c:adt1T41Badt1T41BvDo85TYCp8EeG2QXIcn7eyYp
  213.1d:szXA6aI6XMM0E79HC59PxN+Gkl9NlsszIFwIUrCq
  213.1e:ZuaKleZ7ZuaKleZ7A6o+C9TDxotvFO3SaF49UTm1
  213.1f:Mthn11sgMthn11sgNP+t60mkSZnRYcHOuFhzUayu
  213.1g:aZiN1AuRaZiN1AuRgqMGHAg+2lnNQ3gIbvFc6O94
  300.1:6k4XZ//P6k4XZ//P4m6G/+DRwVXKFNBxEFQFNAa/
  300.2:luXZ9636luXZ9636Jn98jeEdGlXNZ2R3qa4jkR7E
  300.2a:L7vhg66YL7vhg66Ycn9YCL7GheX3K3cDWVcF6+jc
  300.2b:zFlqxPD0zFlqxPD0gTD8BNP+xl4NFLOF7FQlUB9c
  301.1:OzR8ofRcBHT83WX/wp3CxLR+dlMNGLcaZqQ05Q7D
  301.2:dhI92aDkdhI92aDksaj2e6qvt2M3SvwPIiQFKt76
  301.3:PjIKUp03D59uq4sKfpR8xFGd6lVNvm6ZmKmFUZZZ
  301.4:qOOJs8SmqOOJs8Smu6DdNM0dkbWGCRqY83QFlR7E
  301.5:j4sRgD14j4sRgD14MK9YS6Ud/dX3KipeDSDRMPTy
  301.5a:PkBfnAtAPkBfnAtALA9356iGmhX3GR/QdXm/0Faq
  301.5b:P2NRu1lulydk9RupgP9Yx6CGslXeF9/LapzKy+Zk
  301.5c:FzAqWNHT9ml80fnNZN9YxCTGW8X3J8Uia3DKgXiA
  301.5d:WA51gVD1WA51gVD1g+9Y965GIlXNFgwqa4e0WPcJ
  301.5e:W5JJYSEPVrnuRr+XSP9YxziNWyj3K4mma1vwM+OH
  301.5f:d0hAOIPId0hAOIPICf9YK6LG/lXNbdZsaXA0Jlwu
  301.6:6oFKa7WtiJw/HG2qeN9YxeUd/uX3K63rdSdtEvZy
  301.7:0nc3DcmS/BPK7JGdlg88NlTdDyAjiRBVDS5JuZlE
  301.7a:7l7OP97WOKQ24FSb9NJExCtN5yXcFMPSR9ieclY7
  301.7b:RjBaSz0RRjBaSz0RKy92CumGyqXVF8wSV1yw+BZX
  302.1:dLTZw6lyrVEA3COPwpfCxLP+dlXNGLcaZqQ05Q7D
  302.2:rvM+qqigrvM+qqigsyj2e6LVt2X1SkwP/iQJKt7c
  302.3:cU2hdomoSLs+/CGgfpWoxFSdhlXNvheZmSmFUlZp
  302.4:KYmZOBGaKYmZOBGaGiJj3dHdvqujFQn0RHVzLJwE
  302.4a:nZvqQ73ynZvqQ73yLyPTyYJ+olX9W8gUwPtGcgjt
  302.4b:DpJtdi5BDpJtdi5B2yMTHqJ+olXNi87pOPnGc/2D
  302.4c:yayI+/MAVsBZXWjMufJ2Q5U+6lXNF7wUn+njnOj4
  302.5:NzU+DSw6HTUhXcV93Zi0xLXlSy1zFMub/wfXPODV
  302.6:Tf/mtH3cTf/mtH3cJyuY13ugAZXnBsw9ZDm01T7j
  302.7:JZXQX9iD5SB1iK6x1L9n4LDG5CXnFgiia3nw1XdN
  303.1:xkECiNVopCTZ3SVqCp3CxLR+dlMNGLclZqQ05Q7D
  303.2:9vJeoTUA9vJeoTUAsaj2e6aVt2MFavwPIiQJKt76
  303.3:YjyRBO1pR5pBA4iS6pWHxFGd7lVNvm6om6mwUqZZ
  303.4:miv7Pfe+wdp/TATnSKy2xeJdyvM3SV8/SSn0Q+B/
  303.4a:/L/opf11/L/opf11i+q27LTYghM3GYwMvQG0ZXNY
  303.4b:wImXae3YwImXae3YsR93YhJGrhM3GZIrdimOp+a/
  303.4c:YzfuFpy6CQCPOo+GM+xBxZ/Tq+l3FvwratvwSovy
  303.4d:Bz9vJs3ZjRHH8PylZN9YxCTGqOX3YufraVvrT+ky
  303.4e:9VI1S4Hd9VI1S4Hdg+9Yze5GIlDNFWILaie0NPc/
  303.4f:frIUokG7frIUokG7ed9HV6UGZ2pgFWdra3RU++ky
  303.4g:QVcf2k0wQVcf2k0wsW9YQZJGNlKNFvwraVnwWZOy
  303.4h:izBxuhbxizBxuhbxSw9YCebG/Qk3SV0ia1nFc+Oy
  303.4i:tdUHhAzztdUHhAzzeP9YuZUNNljNKvwraVZwW+Oy
  303.4j:CJ9uq3ebCJ9uq3eb32yYQeUN/OM3KV0/akZ7MZOy
  303.4k:7YAtvGaF7YAtvGaF0K9nveUGyl/KFWdNaKnUSbky
  303.4m:OuDXa5MHOuDXa5MHCf9YK8LG/l2NbdIsaiA7J+w/
  303.5:Hlulni6ZXFeVqjZQc438x13dcyLRLy/oQSBFWvpE
  303.6:dtgkuk0uKjl2o7JOc538x1BdZyPZN7/o6S8uxPpE
  303.7:CoL/0T3XCoL/0T3XmpI82LJdZCwjtLwoASvQG0xE
  303.7a:5RwAowDKNWYYmEGs6HbyNZu+qlDNY/wia3nwiX/F
  304.1:1Kasj90FeO6ubIpJwegGxLRGKyM3GNcaZqQ0KQ0D
  304.2:FG5BQjd6FG5BQjd6y1f2MZwRq3t3vNwUT0zeTK0z
  304.3:vL+00dXzxz9rlAagmaWIx7udolVNvm6Sm6mwhHZ7
  304.4:EYib2pciEYib2pcixsjYArwkxKM3S2wRakWdlIO7
  304.5:TffznjU7TffznjU7tx9YUcRjytL7tfdGavXM5TZs
  305.1:Y4eGV0JA0HYJDOTlvpjyxLP+ylcaFLcIG1QwiQ77
  305.2:w95GBY47w95GBY47w+2QACPoyvDv2LVGw6QI197L
  305.2a:zgO5a5h8zgO5a5h8vD1Op0Ddhl/EF5SDalnSkKn1
  305.2b:s4fzy9Uqs4fzy9Uqc69Yp0Ed9lkE95Sva3n5URQ1
  305.3:6Bv/CeKu6Bv/CeKucf9YpdRG/lkNjL1Ta0QIrI7W
  305.4:jyXOg45yjyXOg45ycfjYwdPE/3NCFgD+w6qIMVZH
  305.5:UnM8G7wKb33tpNmIfpWHxFEdxlVNvm6ZmKmdUfZZ
  305.6:l2SKwz1Ac51KsV0ypW9Yx21Gk3DuFSiJaen51dIE
  305.7:+xZ08+Rn+xZ08+Rngo9TlcndylXHZSAa7aF/+qZE
  305.8:je9YR7Vmje9YR7VmvH9YceXdISoUY7mkac/wNhWE
  305.9:OM/ZVx5wOM/ZVx5wm6ZYCLTkWIX3KSc+aVII6+Oc
  306.1:nsamB3F4DJinQwZlwpfCxLX+dlcNGLcaZqQ08V7D
  306.2:zs4FKAU/zs4FKAU/saj2e6XVt2V1S8wP/OQJKt7c
  306.3:PRPTklCLv/z1d6PPVpWHxFGdRlVNvm6Zm6mwUqZZ
  306.4:JBIsbctrXw1QWrYpgX9WSVXdWlZnFnRSwpFj1P7Y
  306.5:qo8qfcLBqo8qfcLBh6/5lLJdmhhjG4epj3Ywj6pE
  306.5a:Y1klfSjZY1klfSjZB3JnQaX+0lhNS8eQXOnjsOmn
  306.5b:UdPuuay5aMWg+hrvKoH2ctXd0l/NppbAwOnzsKHh
  306.5c:ibNAJMpNibNAJMpNK3S87aX+YlfNS8e/XOnusqmn
  306.5d:zmr/kSxvnYh8QIzazp9jrcIN6l2NeL4oa7QL5Q0u
  306.6:gI5Vea7MN0IbgdFdACgBxBXA4yDVfVubomFVPODl
  306.7:flyYEdDTflyYEdDT6N952eXdBcUn8MqSw6Fj1g7K
  306.8:XIq+kK/XXIq+kK/Xa19cRyXGfBwuugG9KOnas2J2
  306.9:29lMZaqqD0pZZi/S46lBxZXSqyvnvYeiaUiwcXdE
  307.1:bUW8VQnXVAZPnn/kwpfCxRP+dlcNGLcaZqQ05Q7D
  307.2:OdhfAdkWOdhfAdkWy1f2MZJRq3tavUwxEFzeTKlz
  307.3:02ybMBoJSYUMdSkmmVWIx7udolVNvm6Sm6mqUHZE
  307.4:JsovYAUaJsovYAUawslYArJkxKb2S2wRaFWde7ll
  307.5:H9ofbuLQH9ofbuLQDx97HcPjflLNFLdGQvQM5M7s
  307.5a:INU7sqz7INU7sqz7RDuY7cPdTyW3rgcJ33Q76+7O
  308.1:UEkxackoUEkxackogTD8CNP+xl4NFL3FlFQlUB9c
  308.2:uWpD28B7OaIbpSdzfVWIxIcdolXNvdeSmSmO+FZE
  308.3:I6mAq3UbI6mAq3UbX198SVXd0cNKvyp4g6TpZgW6
  309.1:2OG6ANSL2OG6ANSLK66K59JkjS+oG4mmgF4wUe4W
  309.2:Y/jgZW4YSyei4YMcSC6YxbyyylQNu3PiDAAZuUr5
  309.2a:N+LmiXJVN+LmiXJV2d6YE/yyc4ZIF0WMa/Jdus75
  309.2b:5v1M1ciA5v1M1ciAHV9gE/DGcdh9df1lX/BdcsTT
  309.2c:DQEx5IKGDQEx5IKGFXVY5BthS+U4Of8reVutPsdg
  309.2d:ibvBr1ppibvBr1pp2C9YA8y6yv93OaoMa3BguRO5
  309.3:Xi0265yKXi0265yKG8VKEcDWcdrbFfgNa/ddIWxO
  309.4:ULZAhSRbULZAhSRb216AveTC4lDNpgi102nGuqs5
  309.4a:Sk4Z+VPxSk4Z+VPx4V62v/XWcdVbFft/0/QdoP7C
  309.4b:nLVepswJnLVepswJ6ExbneNRlIvwBgpSynsnw7Hq
  309.4c:iQM6pqrKiQM6pqrK2k92meDdcOjNNfIuw5mdusZ5
  309.5:z6BDCK2/z6BDCK2/2p6Avlxyyl7NGGwM+GQJue75
  309.5a:RT9skYlART9skYlA2L9Ivl7G4lDNFAt1aMNduZ75
  309.5b:9jbLmrCT9jbLmrCT2d92voyGc4hIF0tCaoNduP75
  309.6:lSuu1r0eMMo0NyyALm9YvuNGclvNFvoiaDUwuXd5
  309.7:67Tg+sOP67Tg+sOPt698E8cGchhOB+o/gIQsGwd9
  310.1:rACYi7LMSQrqnCi/wpkCxLP+dlcNGLcaZqQ05Q7D
  310.2:zdegBDudzdegBDudsaj2e6+Vt2L1SkwP/iQJKt7c
  310.3:s6HMWmGMeokM/W0BfpWHxFG4LlVNFo6ZlKmwU0wZ
  310.4:AMV98VunAMV98VunmY95iLJdmhhjG4muq9qwYVTE
  310.4a:Wsb5YHqGWsb5YHqGB6knQaJ+0lLNS9wQXXnjPOmn
  310.4b:WJbM+g8WbqZdlKoKJok2ftgd0l/NppbAwGOVPKHh
  310.4c:nIxHr3S5nIxHr3S5FJk8faJ+YlfNS9e/XXOuNqmn
  310.5:0PD2rCB2B3feaes9AY0BxBXA4y16frub/mFVPODC
  310.6:Z+OcgCwtZ+OcgCwtoJ9cfyRGfBwuUgGJKXnDD2J2
  310.7:WQmwYp9AhVNU8xJtLflYxZN+qlvNFvwiaUqw3Xdg
  310.8:jS0Rk7HQjS0Rk7HQ64R28e+B8QLXVgwq0G+Uc/Z2
  310.8a:KfEj4Awx6OdYtv3mSww2xXTRRCLhcYxMHXnxxqZg
  310.8b:1IgDNXZW1IgDNXZWt612zQJ4/hKLf51a2mRwP0lb
  310.8c:1VxJPpMb1VxJPpMbD59YwQXGWVrr5xlbGwT1KnZZ
  310.8d:L9DQOrlgFzJpY96VtT92nX9GyyqtFOwJa3nwzRvR
  310.8e:MZRQaUz0MZRQaUz0tN9qxfJGLhLwGxFYaynIcyoo
  310.8f:qfL4tsOLqfL4tsOLtwk21c7d8/DI+YwDHPu46WJO
  310.8g:asTSWW7KasTSWW7Kt2kY1eV+RlTNw8fDaVu76PfY
  310.9:CNRb+K+m0hQ6Vvv8CKkYxsJ/Ryv3bffca1nwmXGF
  310.10:4Mp6V9qvLsvtW+FSLf9YxZJGqyv3v6wiambwPIiy
  310.11:zXyF35DVzXyF35DVmY082uY46Phji14/FSnjLm7E
  310.11a:zrWiD6uVzrWiD6uVSl12yu24IlMNsgdn/JQU1c7u
  310.11b:lFGHyIuVlFGHyIuVeo92pUJdYhbCKfqLK6N07aZE
  311.1:gkfD0l8xBZj9e7k0q+FKxldwRS+qvrm8gFVwURbP
  311.2:JD6VarPNJD6VarPN0XVY5eE+ylENFQo8aVJdPItC
  311.3:vkczPo1ADxX226Y7f4WSxzUdBlDNRLXZAemH/6Zi
  311.4:ZrUJDtmnZrUJDtmn07x2V5Jd7ljNFBwWJ54dGjZE
  311.5:jKGnAVpSjKGnAVpSyw9g7M6GNlJNusg8asSvVtG5
  311.6:R+Wp3b+iR+Wp3b+i0w9DVnAGRkVJ5818Js6Tc+uE
  311.7:1vlpAmoPzjqtfspNgW9yxM7G6ODFOv4GalmrgYly
  312.1:M4W3TRswZPCubxx0q+FKxldwRS+qurmmgFVwUubP
  312.2:VjYz6xyTVjYz6xyT0XVY5eE+ylENFQotaVJdPIoC
  312.3:gBklMiCngBklMiCnmhWc/i0d4UdjJ2k5wzSXnwwE
  312.4:AG7RH5tWAG7RH5tWyw9g7M6GNlJNusg0asSvVtG5
  312.5:qb6j6Gycqb6j6Gycyv9Av8DGyOEcFgEEwAP0iBjJ
  312.6:1QL2PNla1QL2PNla0w9DVnDGRkEE581uJsQTc+uE
  312.7:u9S1yL+z1v5ATxpyLj9YxMHG/OvNFvmiaDNw3Xdk
  313.1:2aKuBaTlPiiXx1T3q+FKx9Dw2SUofummgFVwU9bW
  313.2:MqCt6n6pMqCt6n6plXVY5+DWxEF4mfoRaVfdPI8T
  313.3:jB86RILrjB86RILrmhWc/i0d2UFj6Pk5w+DXg58E
  313.4:EREjgc1HEREjgc1HX7x2V5Dd7ljNFBwWg54dGjZE
  313.5:HyxMZLHQHyxMZLHQ0Vx2xZE+4lJNvfwnZskdN202
  313.6:z4MJ0lHZ90sLFkn+gK92QePGolUNFvEQwoQ0kKry
  313.7:dI3cMpqMAUc/IQ2pgvw2QeDX0lUNxGiQwFI0kOrB
  314.1:ZdJMaDBhu+xSp0pOq+FKxSdwGS+oe4BmgFVwUqbl
  314.2:4GrDHBx24GrDHBx20XVY5eE+ylENFQotaVJdPItC
  314.3:A3iY4QBpA3iY4QBplmWc/i0d4UbjJKk5wzSXgXwE
  314.4:pv13kJ97pv13kJ9707x2V5Jd7ljNFBwWJ54dGjZE
  314.5:P/Xc3nFCP/Xc3nFC0Vx2xZE+olJNvfwnZskdN202
  314.6:wQdQBFnRQfe/3xellT9BxZgGyHBKFIWia/NwGXdk
  314.7:cHv07t6cOBArUAA2LV92x/LGjlCN7fzoa/ndl4Ou
  315.1:xqwnzwFBuo+V7uRSq1WYx5lheyV7UQkGuz1VC+GP
  315.2:k2UoDkA5YXE2osWv0fxoxf1+MlfNVf8YdkQdsH7u
  315.3:SUcPuf+jSUcPuf+jlX9Y5MJGyEKF/fovaVAdDIfz
  315.4:sLX2hZFJsLX2hZFJmhWE/i0d4U+jOckSwzSXg9wE
  315.5:InRMArsEInRMArsE07x255PdpljNFfwWJ5ddGjZE
  315.5a:DXzmwNIFDXzmwNIFLuf85WB+rlHNVS2YizYglEZe
  315.5b:RRKiw7yhRRKiw7yh0fWt/i0dvU0GsMku5zcljJwE
  315.6:GEskbuRMGEskbuRMgVx2xZJ+olJNhNwnZ/Sd/sB2
  315.7:jH83ZHxAjH83ZHxArzbY5c1OvUHCOMgLgsHlKaZZ
  400.1:HwPSWal/HwPSWal/6xb2hVPRrGhUvqkUT/QwF/7V
  400.2:iZNMfOCiiZNMfOCiaj92xVTGaGDjZ1a3u2hdINjo
  400.3:zssCnjwQzssCnjwQkJB2xZNMxpM3vfwEa3ndl+eX
  400.4:e7TvW0p1e7TvW0p14SjY5CRYpUAeBsVNyiA8PxBK
  400.4a:4xgBrDNs4xgBrDNsxs5mHrwkxKM3u2wRaFWdlIOs
  400.4b:zFb33rUUzFb33rUULV/2A/Dsxdk8gfe8a/SdNsbg
  400.5:rr0V/3Kerr0V/3Ke4T4YT5vLhlMNvATy0jQ//NZ9
  400.6:raUVLsy/8wIksvC8gT92WcXEWlDNFpwjZVNq2273
  400.7:3uL0VmiK3uL0VmiKvw9mxeOGjZDX/8wSwXLd2vle
  400.7a:eLoRmNb5eLoRmNb5Jw9GfL6GyIgNF8cn+sY1GPEu
  400.7b:IWjBStZ9EUTU2fgNJw98xL2GyIM3S8cWQs411imE
  400.7c:sZL3Tk9gsZL3Tk9gUw9f7LOGyI6CY8cO+sn1ga3s
  400.7d:fOOavt21fOOavt21CX9G8mLG1vWKSxj3EunrIb1u
  400.7e:0L/dba610L/dba61Ja9oW/lGMkDva7mraV4w2E6h
  400.7f:6evqxS4sGJsB2Tn1Ma9gxZEGMevvzvI9av4rtEd/
  400.7g:972nVRe+972nVRe+pv9OZlDGTvpN5PF9aVnJ8Ilz
  400.7h:eMi3RzFIeMi3RzFITw9OZlDGcvMN581DaVnJ8Eli
  400.7i:5mdOrjCL5mdOrjCLcw9HZ0qGclMIS51Da4nJlElW
  400.7j:rqVnMrNFrqVnMrNFCh9VWQEGyleNXG5SaAxdgEOj
  400.7k:TCvXQC3wxek+HlgqTw9YWRpGyOuZFfpWmL7dqEpG
  400.7m:JGmItTjX0IaM+AaaSB98W5XGyIM3e8fThVvd6bx9
  400.8:Qtc3SG4qQtc3SG4qzw9YqeJG5kM3M8fWaDMdlPOw
  400.9:g29oyrcEg29oyrcE0T42q/JPRkhbG8fuasDdj+uE
  400.10:e52c+5BFe52c+5BFzw9YqeJG5kM3E8fBaDBdlPOw
  400.11:7AtMQdt67AtMQdt6gCxY45y+WlMN/foya01dc+9S
  400.11a:yRjCaahXVT2a2lqRKCx8xbyRaB2iXhoX5zfg3UTI
  400.11b:x1KxoMHWx1KxoMHWHCxgx8nxNU2IYxo3E+QsE17o
  400.11c:p7mhwi0NXHBJcZ8gu89YCeyG0yJRFxo3St4ljg5O
  400.12:MDkDdKFAMDkDdKFA9x98pdnGaqAQZf3dsVnd8s9/
  401.1:CaJde78RCaJde78R6wx7+WL8y0Giv8PNUAQncU7c
  401.2:s3kmbyPvs3kmbyPv01jY5B1+alqNvmd1GI9OPP3x
  401.3:78VIRRCu78VIRRCut1B85cS+TlfNvTgoGGH9iVOO
  401.4:bStf+85dbStf+85dZB9Y5ccGaSmNvxgOavQ+UVZ2
  401.5:WU//eBYznzNU3wR9gT9YxenGylWaUPcianQaS17T
  401.6:z1+UDAlIz1+UDAlIvw9ypciGRlvNv9fDaXQal+7O
  401.7:JPXGICO7JPXGICO7Wh9w6AfGalMNvI8/aFns4lOC
  402.1:ysRqOD6uUIVPM9k7gx9ox3JdylfNw0NmevNF+bvy
  402.2:d1n+sQ8Dd1n+sQ8DzxEq4eIdalfNl/dVXDQrL17E
  402.3:8cESxnOt8cESxnOtzmoY5cYOa24gFxg3HDPd6V7O
  403.1:8j5wjWaE8j5wjWaEgX9GNwJeKlDNZWc1HDwgRLlo
  403.2:CwJ2qofuCwJ2qofuI+We1Id5HqerFacSK17dgc1d
  403.3:PP+5Ge0TjVBhedVfIXA+xhJkrSUbl6w//GZwN+mY
  403.4:uu3zIUZag1uLQPy84sWmx5BY8k7TFffZhHnd4Ews
  403.5:gDosayaOgDosayaO4b98FVXd03luRfv4j6mpdgH6
  404.1:7nYhvWDE7nYhvWDE6k923Z+GZllKucw4EIQu5E77
  404.2:qjqWzcCxqjqWzcCxz6mY5cIHaliBNbgLJDQHHPk9
  404.3:DK8TJCcADK8TJCcAZVCXxcd+ilmNhxg3avxEtVZ2
  405.1:AUWdeSvqC8CZYgQvMkf8x5Y+GlrKF4cMVuwujh5c
  405.2:Tgx7Gy4nTgx7Gy4ng/9y3c6GWlM7F414a0n5iClO
  405.3:LEjP/YbQV/4cA4q3FV9ux1EG4lDKYeg3a3QdVR7d
  405.4:3mNt0gBoZCzuaEq1Mk9xmNYGoOJNFecFZ0UnCs5G
  405.5:th2H/MIuth2H/MIu13fV3sArqyefFqctar9rgSV5
  405.6:gJ70gQhMgJ70gQhM6c9YGSPGHA29VXo0V1xw8NGF
  405.6a:BngzyryajNou2sHjw7fYxeh+ylCaFV3SnKLuUgRI
  405.6b:BqjSNijSEHpEdOvQutVYxhLrWyAaZz1WB0twmiwE
  405.6c:25Fdx/97EAYysoTaHx9Hxy1NoyANFrMrT8fq6Q9B
  405.6d:MSgj7lnKkhZaGJMZUctYxUYWxy2jPVO/TKiYTe4G
  405.6e:oquhnAIgtuLgnVPjlptYxo1iyPAuFn3Nf1BkTZ1K
  405.6f:5CZggwH1TYdG4mb7lctYxo1WKH2uXUONu1BtTQ1K
  405.6g:OEYq7kSSyU4xKlM9Up9gxcNGBySvpwgjGmYpjb4O
  405.6h:9dWBBC9MaYFT3DnKUbxPxBsNQy+mlQoSa4RGTP4Q
  406.1:VnqB+K+oVnqB+K+oe69iDXzGGnA3Ffa/XPMd4I7N
  406.2:Fm9WCiSKFm9WCiSKc69oY/JGWh13Ff1NAFMwU+76
  406.3:durMeRv3durMeRv3+C9gpcUG8Q3NFLqlaFMdU/ZR
  406.3a:KBYDs55OX/nwGfwTzT9nxWMGcyWG61cGJFnrUsZg
  406.3b:0UTFwpsm0UTFwpsm0laV7jjWa2OeZgXLaegdjuZK
  406.4:OleszamooteCC2dBrd9YxXflalMKHxc5aFADU/Za
  406.5:asisoyCyasisoyCygu9yhX5dklknZaco8wQs4/70
  406.6:t8xxGZdIgo2WxhHYZh9Xxdzd0yD3raw1w8DG8/DB
  406.7:M1PKN+wsM1PKN+wszw9YneuG5kM3M8fWaDMdlPOw
  406.8:tuOg2nA+tuOg2nA+4T98FVJg0FMHCfo4d6mdZ+W6
  407.1:jDV0je2ZjDV0je2Zg8xjxTPfrlYNFtFVCgh8+8Uw
  407.2:5Jf0HTAF5Jf0HTAFgwzjvXTeaQDNG1gRcDQdwp72
  407.3:CSkaVwz0CSkaVwz07C9Y/Myda8evFwoTGFyOUH7E
  407.4:RwYH/VQdRwYH/VQdX69UM/dGWl1NF1eNP0bdg+02
  408.1:spZPwHlpspZPwHlpDX92qBJd2EMLFIdn1IXw/kjK
  408.2:cja213t84rArRw4xLVR2xBXRWyQIeLk/1/udNsZg
  408.3:gfIv7f3ygfIv7f3yqVe25z3BnVuBZfwmYUVdPFaP
  500.1:Kh13nU2UKh13nU2UH4FWzEG+rlLNe61STo82kYog
  500.2:Gfqce5uKGfqce5uKR29YvsTdIlvRZNLmrjM7+Q93
  500.3:PP1xUUP/Hvb4t7Pzl19h4WTG5ZmmZmF4ivbsTWSK
  500.4:+X44xpm4+X44xpm4wC9OG7XGqVo94xt3a1hq8n0V
  500.5:rbSkhDTBw1idrfIag29YR5JtqlANGvm3a1hw717W
  500.5a:ra4Wejnlra4WejnlgC98GYXGylMNHtgHR1hWbKET
  500.5b:inr29OGDYKriWf1AmB9zxPYG6lhNi14ONqnjbm76
  500.6:YRMBlCsczTy2V0kolZ98xc0GMHMKFagnD1474Q+k
  500.7:coU5irEs44SBO0BK+fQGNcnWbUDYbegeaDKx/MJO
  500.8:wuiABOOwwuiABOOwq9DHN5nwgVpYugpeaW9nGE5O
  500.9:gLx19kN9gLx19kN9QVDHNxn2gp0YlepQaD9nGbcO
  500.10:jJH91Vc63uTx2K/OqW91xi8d/yO04acLhzg7V95e
  500.10a:tx8u1f/etx8u1f/e+C92CXEGqMM3pghuamUFYR29
  500.11:3dhc0fS3eGhtQ+h8A6uYxZn5yifNny/nN1n47Xlo
  500.12:QbuLSZX6QbuLSZX6gtxf0i9ayqWbe80uaGhkP8QU
  501.1:Lcdrm3sALcdrm3sAQ4KQaEu+KleNFtIawo69+KoW
  502.1:A3jZ+f/S70GG93tPH49YxBIGNyGMFMataZ4yeXM9
  502.2:MTKE1+QHlWhojY+K9w9YKcSGxy/nFEwQalGeVeWu
  502.2a:7zz/Tiyd7zz/TiydSw9YKcSGzC/nFEfQalzeFern
  502.3:qnVqzqr8qnVqzqr8zXjYlBx+ylDn6s3LsD0wkBXp
  502.4:IrwzJpIeSa+LbuVjM89bxcKG5HpFFd+0w3fRN15k
  503.1:im4DP02oFiQIhDlXdJi8xiXapvEUFs7nTXA/VQ+B
  503.1a:9Bqax73kUwAW98Tsg79Yxx0GvldNusgIYv4uVQGB
  503.2:XMhUsMFEXMhUsMFEwx9HrcXGpBLYFLcGaVWz+pFp
  504.1:1GYGlwqs1GYGlwqs+21YPBxapO/sws7/wFGpUX9W
  504.2:smFzr9VkjLUWxrLStZ9HxP4dKv2UFswnByquVQ+B
  505.1:E5WZWekg4xs4oh8x6Ts72Yd+dnDdFBwigW3WzxI1
  505.1a:XP5tVUQvXP5tVUQvg+SlOZTHHlMnFfwZr1Cw1Ej9
  505.1b:3nlf+9E03nlf+9E0N19HmgSddlaNZbw+g9oLiu6E
  505.2:HmYfyAWC9wB9HmUpIpf7xsAldyA2lgFUA1bxpzb1
  505.3:WrlirUtchSH4EjDGzAxYxge+jlMHFWzta5QaVX7A
  505.4:h+1JLPBJnU3ZkNeLj2EYxCtejyDMZywjajObEX64
  505.5:CwKO7EKMXCT/8c6lj8cYxxeUjyDMFWzcajQbVX79
  505.6:Sq94xLW1zDkKUtb3tZi8xP4dKv2UFs7nESBuVQ+B
  505.6a:oZbcFleVoZbcFleVN6X7GCTgd2XMFs0SiqHjVIPg
  505.6b:WkTBdxBWqfCGHjDI92lyxLPHylDNKsCIGWQwiX79
  506.1:7y6brUhL63dRchqj1ljdxQT+LlXNeSdbU1zHi0co
  506.2:HFRWXtUfHFRWXtUfCY9IzQPGol/NFs0D2WlVdOZQ
  506.2a:/jGiPlfJ1ZdCH20Rqh95zQPG3lDS4vab2MQM+X7n
  506.2b:oN/Sk3qmTD/21k+DS3KUxQ/yo8kEFS7kU9lHF0BD
  506.3:29AC0wom29AC0womtyk5kBXg4EXqfMgdMU3406TV
  506.3a:ytLNycSCytLNycSCzUjdMQfdzWM3SjJNUDnqlbOx
  506.3b:bkAFNEscbkAFNEsczy9qzQBG9lXNSjsYaDnqnOOb
  506.3c:NQV+T1wI7J7tSUiwzy9YxQXG9yX3VjsgamnqlbOb
  506.3d:4t8maEvbwTNJvaHBSy97xQPG9lXNUl3HafpGlxO6
  506.3e:cEpk8JT7cEpk8JT7zy9YEQXG9TXMqjsnaDnqsbKw
  506.3f:uTk1yThcuTk1yThczN9dMQCGv5X32j1NUDJelbOw
  506.3g:lBkP/ulLlBkP/ulLgY9d+QSGgGXNlZcnU8nq+X9G
  506.4:IRKyt4TFbt6u5052I29gxQXWRyXvFAwDUmhkjWMc
  506.4a:t2OKE5qKt2OKE5qKJy9YiQ9d6XXn/SJNUt4g1FIE
  506.4b:8qj3r9HS8qj3r9HSey9Yid+GLFX71zSvVGr5PV88
  506.4c:FzVdiF8EFzVdiF8EOy9qBQXGDYXvGleGaWDCSZ9b
  506.4d:wWPeSY2FwWPeSY2Fzy98SxXGolXNFx13aDXdjX9J
  506.4e:PKQ0YqQzPKQ0YqQzm29qSxXGoMlgF1l3aDnVOi94
  506.5:QR1jfJF7QR1jfJF7zyUM2QgNjAX31Szhz6XrSOG3
  506.6:sNWJAdrOrwDGgXWk2U92xcPdLyXKZMd2a1BPA99O
  506.7:pM+KYw7BpM+KYw7BAu9BvTnGLlMNl8tbVVFbnsZC
  506.7a:xh0AkBp+nnKu0Wsjwb9Hx5sGL3huxLcGVhHb3XZp
  506.7b:7v3cs6nM9GcewZH7wb9H8HsGL3huxLcGVhnJ3XZp
  506.7c:TNfOXYquei6h9pNeC49hxpPxTl0NZ8giaanhDsFK
  506.7d:jVwx3WGyTBMGYmVhg49YxTyxTl0NZ8L/aDzaDsF9
  506.7e:FjYxZXqBfJXzfzskz29YrT8lZiWnFRcGaD9g1VZp
  506.7f:XfyYJcOlN58+xICCzR9PrpnGLyWzVLYGaDGzvpZ8
  506.7g:8T21mbq0iWDUKnHYJP9BGYCGiu3YF8gPVV4twsZK
  507.1:IZwXBMogRjf6pyY2jw97xoTG3lDNVsxbaGQwVX7P
  507.2:smFzr9VkjLUWxrLStZ9HxP4dKv2UFswnByquVQ+B
  508.1:WEPcb4J891lpEzuEgDxoxtP+nllN5sgbaGS/VXyf
  508.1a:alju8oajalju8oaj6V9Yt5TbA/D8Fsd2aPG1VsNp
  508.1b:iSWKCJh/iSWKCJh/gY07oQT3olMSUsEwaOnJkGlg
  508.1c:K7q78uxqLpDqVuFSKy9Y15fGzlXNKsVbSUReVLcp
  508.1d:VrvbOEcPiISo/9JLeN9Y1QfG4lXNrQV9S36IUD9K
  508.1e:8WccdqPthTbrJPNugod8x5Td9lgNYs3aahb0VUUE
  508.1f:aLUJE6/YaLUJE6/YbyfYYQilLmX31s7a/lneVgx8
  508.1g:IcHRiG6VIcHRiG6Vvy5cK5TWPAXu9sFaaWnQVVZg
  508.1h:+w95rYsG+w95rYsGgDrJ5cJ+5lWMFsf4aUoPVPXO
  508.1i:LAHIzKtHFq08RccdgnXixea+ilANYsJraXueVPtu
  508.1j:FMVK74WTFMVK74WTgb5cy5I0LbAUCZ1eatQGWV79
  508.1k:8VmIMnMVLHG2Ta5q6wbixQypNyX3dsUHP1keN9Mb
  508.1m:ntMi3zblntMi3zblJG9WY50GLGFw6aibAX4Nfs/8
  508.2:smFzr9VkjLUWxrLStZ9HxP4dKv2UFswnByquVQ+B
  508.2a:bLzGp6WTMM6/vDeiJy9PYQJGLAX31SJoaOxPSsvf
  508.2b:s9wT7F8FEsJEBBr/l79Yxx0GLyKXNsVbH04uDQGd
  508.3:s5pQ2biTs5pQ2biTJ79RYPVdLwFwqaibQm4wfFZE
  508.3a:2xvttmFW2xvttmFWDy9YWQJGLAXv1SJiaeVuSPz8
  508.3b:zavf5QJrzavf5QJrDy9YXQJGLhXvSSJbamVuS4z8
  508.3c:7k9BmVyb7k9BmVybvy9S3qJkLAXM1eJ/a8TPmPx8
  508.3d:OJNTUjE1OJNTUjE1G49C3lkkLADMzPJbayVPA4a8
  508.3e:aiMNWN8laiMNWN8lxy9Y3QXkLAXOSSwbHOVu8WK8
  508.3f:F/yI7obiWs8FjzwZIy9YxlPG5yXRFeub/tHPNZz0
  508.4:leMsURajleMsURajzL927QTGwlX7ZQJGRDB5+bvb
  508.4a:TFscrjF5TFscrjF5zT9qkQXGHdXvFN/laDSwSbMb
  508.4b:+wQGnFyQ+wQGnFyQ4T9YkQXGHoXvFS/haWOw+VMb
  508.4c:SEmZ0WDtSEmZ0WDtxy9YgQJGmlXNA0+bSmn1cqcl
  508.4d:w4w08yxmw4w08yxmSy97AQqGNlXNdlfH/fdfNqG3
  508.5:iuP81VxoiuP81Vxogb9ICQ1G/3XuFSEoaOndNOKb
  508.5a:bWEdnTWabWEdnTWago9ExQfG/lWNGxiga86rkqAb
  508.6:OnpmAKbSOnpmAKbS0y9VXQJGLhXOVSwbam/L84KH
  508.7:Pxjbh21sPxjbh21sty685QTeKhXvGSJNTO6oSwzg
  508.7a:H8NaqkELH8NaqkEL0z9YYQldLQX31SwEEDn2SbLb
  508.7b:XBALwAV8XBALwAV8Dy9YVQTGmlXvA0lbSOn1Swzl
  508.7c:aElqfVNVaElqfVNVg9kq7QXdAlXvYSdLTOaVcynb
  508.7d:40z+O+fIi2W44m9qSI98xKXGAyLSlMdW2Ozxs0rn
  508.7e:4LwiYeJDNwIXLZ+QgWkqxQXlZlXvJ8d+uQzmc0rb
  508.8:/UQIX6yP/UQIX6yPHljuYQLRLx2zFSRbarzqcSa8
  509.1:12JaEWNsPROy3FPYgDxoxtP+nllN59gHaGSBTXyf
  509.1a:trmXm7r1trmXm7r1go9YtQXGAlXNFSdhaPGOkHBg
  509.1b:GIAF8mdj4DwVG3FsKE9Y1QfGLlXnKSARSitc1fZb
  509.1c:AfQzK5JWjfkIa+W7eN9Y15fG4lXNrQd9S39IUD9K
  509.1d:+W2I7prx+W2I7prxgDrJ5cW+ylWMFHfbaSoPhPXO
  509.1e:eZ6za4mClZiTSRgTgnXixea+ilANYZ0raXueMPtu
  509.1f:FMVK74WTFMVK74WTgb5cy5I0LbAUCZ1eatQGWV79
  509.1g:PzlfrRe+toPhbhFj6wb8/QJpNyXydo0+21koN9Bx
  509.1h:/NDUcRgM/NDUcRgMvy94XQJGLhXXb2fHa9dzE1Bb
  509.1i:X9n7iuAAJw6t8PcsJE9Ax50GLyFR6aLHl44mfs/8
  509.2:smFzr9VkjLUWxrLStZ9HxP4dKv2UFswnByquVQ+B
  509.2a:fd99aaoopkswioC9l79Yxx0GLyKXNsVHl04uDQGd
  509.3:hUgSlOUihUgSlOUiJ79RYPVdLwFwqaLHlm4wfFZE
  509.3a:G4ERWqwM0mEOphJQzy9+xmJxLlXNFXJ9aDUuSPRu
  509.3b:D86iLBfUD86iLBfUzo9YWQ+xLhX77S/LaDn5SP4b
  509.3c:Z2Em0elmhckf8+1lzy9+xQqxLyXRFlcNaDd0cZeb
  509.3d:utricFRGutricFRGzo9+WQExLhX77SJTaag5SR4b
  509.3e:43wEVY1j43wEVY1jJb94YTnGFlXNZ8oHal48GZOK
  509.3f:s6JKb7LMDQn0vO15Pif+zWnGLlXNUxf3adx36s0K
  509.3g:2PUv+IcI2PUv+IcIxy9YWQnGLeXR128HanHXSZmb
  509.4:DiIK3OTXDiIK3OTXzy9+7QgGllXNFjJOaDku+b4X
  509.4a:4+p8JN/U4+p8JN/UgT9YMQgG/lXNFj/OaDgd+OKb
  509.4b:3crycA6j3crycA6jxy9Y7xlGmlXNA01RS0n1Qucl
  510.1:+GikuZOP+GikuZOPXynYnQUwLOXuSswi2Gn7VX9b
  510.1a:icmGUdOHicmGUdOH6z9YLQmGKxX8FSw8Z7ndOI4b
  510.1b:4HNqKuJs4HNqKuJsds9qMQXG/eXvjvwhaOdR3mMX
  510.1c:J0bFnmrN38jpKx7ULn92XUHR08XKGx23EyzzS/vT
  510.1d:401UgJus401UgJusSn9YX5AG/8XKjN2xEyczT/vX
  510.1e:uvajb/Si/bqpd/71lD9YLQmlGlXNqSinbKf3V/Yw
  510.2:pYNkY3VppYNkY3Vp/29jIcAGuOWuF/w2wGnLkX1O
  510.3:Ql/BcZqld2Fk+91btZi8xP4dbvJUFs7nEyquVQ+B
  510.3a:A0o02JT0svu+eP4Jl79Yxx0Gvy+upsNmTT4uVQdB
  510.4:+un8LmdSNmfJTnP3vz9dLQmd+lXNFxwbUNnni/Lo
  511.1:5NkA3jHbxorF+EeYdJi8xYX+KlENFs7nTXA/VQ+B
  511.2:Phq1LAU3Phq1LAU3gH98FYXGMlMNltgH014Wbx0V
  511.3:DSPkxdd0u3OtMYvcXY0HGYJ+dlhNFty2e+5LLZPC
  512.1:e3aycMp5e3aycMp5Lt1W4EG+klrNFGpaH17FdzoG
  513.1:KAlIx/z3eHnvvsEAdJi8xiXaKvEUFs7nTXA/VQ+B
  513.1a:t2QsiJU7t2QsiJU7gH98SV7dqlsKuGg4g6Fh6gxE
  513.2:iIEU7E34wHgwNt1fg79Y4SKGyOdF0xI3aeE1v1MF
  514.1:HF1TPOSWHF1TPOSW/x9YJiEG8O/iTsJGa3QrdXv7
  514.2:JrxrGag1JrxrGag1DLDYJmJ+ylGNFpw4wquyTXCa
  514.3:/nWnqa2T/nWnqa2TU8QN4BKwi5ouFd+0ZVQjPQ7N
  514.3a:S0JQbB9xS0JQbB9xg79B4xA2Ml0UFsf3Hvny+QZB
  601.1:zJoc3UeBzJoc3UeBXJ98SV9d0lYKvBV4IF0kUgyE
  601.1a:sWEt2QYwsWEt2QYwc698PLnGyhK9/IrLaFcIUGDO
  601.2:ixXGYD3TMOHEtXqRgD9oxrhdAlWN5RVLH3f/CWIR
  601.2a:qzqQWBQX3lVdkr6Bgw9axzhGnlWsFhfQ/FGpUb5A
  601.2b:9jYNptA3lZNLms1bQo9Yq67RgHXvKXFEKHAi/2d9
  601.2c:C0mQBtyV9VN5pu9oQo9DZw0xMlWUZIdwa+8q/9lo
  601.2d:g5QBu82cg5QBu82c6pCD7LW+8lWWZXdFainqcixx
  601.2e:6LNW04k4g/YmcHPumD9zx+zGnllNr9cJaqfVT6IE
  601.2f:9KRTcDrKiFnYG890gD9JxvndolWMKhivDHAPFrX9
  601.2g:fadpLEtAzHhY6wd28KXixXuR13ANYZdraXnVXPaQ
  601.2h:7A9C1mMYi9pMHCxTgN9YWRD014AsveAeajndoV49
  601.2i:UIewt0hGq8dL9zeJga9Gvx0GTlW/p8ylaq4JDbtf
  601.3:w6mdLD75w6mdLD75wq93xlEGKzQ9F9cWaqUJS1lo
  601.3a:pcxYS0GLQ2pe+7/NNS9/g4dGaZWBZQNTaw1X+PkK
  601.3b:8KYABqg0PBPpBzR6NS9LL4PGDZQBZQ3Law1Jlfko
  601.3c:LHeUIam4LHeUIam4Q69QLXEG12Q3n9cvaHnJ/flo
  601.3d:YNMr/MVyYNMr/MVywe92LLCdQjQqnRw3a8nXpflo
  601.3e:6aFnoZCejYLq0W7/cp9B7FEGelNNF8P3iFn7U9vd
  601.3f:I7jiZGRUI7jiZGRU0lV87LnWa2QeZQXyaesXPCZK
  601.4:DG4hJm35Idse5YtuQW9Rx4L2Tl07Zoc/THWC/Td9
  601.5:sDL1ZpT8b/E8qgwsgv9zxczGnlWnFtwLaqfg1V1o
  601.5a:JoniXy5WRlotGcntwP9LLvjG+I8KnUV3aqnnAflo
  601.6:U8VswLIxU8VswLIxnd9VMLyG3lWNZeXSZaQqSl7J
  601.6a:ObaEgEwRObaEgEwRR6C8jLTu3lWdZxc3a3ZIZRsq
  601.6b:VHPnKYvcvFGyfi0rUxo2pcp24QWlFJwbHvMX6p9O
  601.7:FGu7Vvv3FGu7Vvv3Ju9YWXCGZu27FZSwjq45jDMI
  602.1:QuVGOsz9QuVGOsz9/3CiR50dmqM3FQ19aHCI3KLE
  602.1a:ualuQAQih11aAicA8YY80XJG1mM3uudiYjx0cs2z
  602.1b:BYyvRReLBYyvRReLgx9BF5TGjlcNZed/PYGj1s9j
  602.1c:ed8mRxrled8mRxrleb9Ine4Go3MuSodFa0nHS+Oy
  602.1d:zEpVUfVFzEpVUfVFSJ9ASV9d0lYK4Bv4monkvgrE
  602.1e:TkdLxhF6qhYD0uKDY39KbLJGyleNFPira86rmAZ8
  602.2:i2hxroIShIITg5NIlk9oyZDdIlp55R63aW+BT+df
  602.2a:iF+ozSLNmO3KxEINgP92xXfGolGN5hfFaFhdUs2A
  602.2b:3Sgjof5Z12UanTa1gkp2xLa+ClMNKxw3Z0btZswV
  602.3:ybH92h9eybH92h9end9VMXCG3lDNZe9SZaQqSs7J
  602.3a:3fIovRwp3fIovRwpRfC8jXTu3lDdZxJ3a3Z0cssq
  602.3b:aZvp6zULPVitWro7Uko2pcp24UXlFJwWHvMXds9O
  602.4:EkDsPBRrEkDsPBRrJu9YWXCGiuM7FZSwYu45jDMI
  602.5:xSiU4pLlxSiU4pLl8L9YwoYG+UQ3nB1F9Xn0dWis
  602.5a:NfLc3f8kJezu1rN+JVcY1iu+IlXnBsw9wDQ01A7j
  602.5b:l25BPGS/l25BPGS/6T927m7GFiZ3bXwFa0n1l+vN
  602.5c:d83mAow9d83mAow9N29Y78KzGzD3tSwua0v16+vF
  602.5d:4JxPfUh14JxPfUh1Jf9YLRSj/OGRxEdDEl4IIslo
  602.5e:IQEn+x47IQEn+x47Jf9YLLRj/cG3x8dUVl40I2lo
  603.1:pr4h2Wb1pr4h2Wb1/7f+L54dh/73Fxg9aHCI/VrE
  603.1a:QZ3BWDMnQZ3BWDMngk9YpGJGjOaRK8wbwYxjrs90
  603.1b:+wqtuzJb+wqtuzJbyD9CjYCdhODNcxJ3wYC0wRZl
  603.2:4OnPfcy04OnPfcy02f9YfomGvO7pDag/w9xRcsRY
  603.2a:sN1tvYTPsN1tvYTPg79YPGHG/U8BFafw9niDjW1J
  603.2b:TXWAXoAETXWAXoAEJC9817XGMlMNEaglA147sK6c
  603.2c:KPBJZuWZIefufesI6+s2Kmo8WuDxKXuYaPQ/dSzF
  603.2d:KAgI6R4QpZQEKsEeJW9YzdEGDOMNZ8FGwotQl+Z7
  603.2e:0bq46DofwLtZ8yFeHw94Uc/Gz/Z7F8qSatcetZRO
  603.2f:iOUfRy8viOUfRy8vzk979cJGcOhgGV7QuuxqMsvO
  603.2g:kvCiPGH0pYTccGUPXA9YW2rGD/MR/Ywva5h/bgcu
  603.2h:JEiPzuULJEiPzuUL6T92M10dDOMRUXBHaYnQcYZu
  603.3:pvfxg2W0Mnx+wekQgP92xcNGZHMN5hw2qFQ6U+2A
  603.3a:j/lgb/EbpuHEJafJYkb2FcJ+MOJN2HwnZvUnw9MG
  603.3b:LoN+iV0VzKQmj1Pas79YxJPT7O+aFewXAJVcjbdS
  603.3c:bkD2UKI213KuGXozgk9YqewGuODcHawza8z6Yafw
  603.3d:CvWHDtLZxk0J2tWDgkfQxawiqOlNkYX5VsZ0bWdo
  603.4:0fj89lU+e9a/93gwNa9YxevvDO7NykslZFnqt19u
  603.5:1ZPA0AqA1ZPA0AqAgT9ppGidylpaT8F1CFDkUsdn
  603.6:sy7U8UAUsy7U8UAUg99gperGWlpYgvp1WDNdSEv8
  603.6a:5PKODEnu5PKODEnuSa9oIczOW/DRoaQSwaTfEE9t
  603.6b:ARjfxhX7gNqiiUBlsD9YxFUGzlhNFjwnbXfHvJgu
  603.6c:hopsfJtsfx779sNiuj9gpeJVWyVFZvwSNF1dU+6K
  603.6d:9z/NoBqL9z/NoBqLgo98IMJdVO/NZVIWwIswXOyE
  603.6e:euftV9Y/K0r2aZEMJZ9BxZJdMk2rSfsSTK4dTEd/
  603.7:zisKHXbDzisKHXbDpf9Y7cgGCO9lv/gbEWUXPhZO
  603.7a:dqqYyHhn0+cUgN+cC79YWt/GKOxadgoBXzUaGWRJ
  603.7b:3AU5uJXk3AU5uJXkggRY/cfd0OpUZawsa3UEGRJk
  603.7c:tW7JyBZD3VMapYuJkg9YtcfGWOZBTv8xa2Ndt+qO
  603.7d:5cId+w6l5cId+w6lLk9I1+JdoOJN8ObAayU0CbMh
  603.7e:j8KsG/ukj8KsG/ukLk9ZS5JdoOJN8gbua0Uz3b5h
  603.7f:NBwhg1EJNBwhg1EJLk9I6cTjoOJNNogYaaC0t+KE
  603.7g:8mJBC0768mJBC076Lk9IhcJdoOJkFBbAaaCqtWlE
  603.7h:oir33Avsoir33AvsMb9Z15PGoOGF6gPYgzU0GbZK
  603.8:9iQSUaKnxq2S9RorkT9YOcEG3OpnZvw/amNd11dc
  603.9:YKoU2ovQlDo+paevgz9gxI0G5lxXX4A1QdDfcoRz
  603.10:mE5wsLimmE5wsLimpH9VxnGGllwNFmFXadLnGkr9
  603.10a:XOIz+mhNnTSG1IWODa9gXc2GMyMRvTASGF4nUP3O
  603.10b:GZOd/gkiGZOd/gkiJa9glc0GMnq9Oak4Ap4n5o3O
  603.10c:eyI+9P4/eyI+9P4/Jw9dlc0GMnM3O8egI14ns+3z
  603.10d:1lD3XKiy1lD3XKiyJa9L9c0gMlMNOaAleH4nK+iy
  603.10e:lA0TB+TblA0TB+TbJa9LlcJGMnh9OpclAp4n9X3O
  603.10f:Zaj/UJWaZaj/UJWaJ29mlc0GMOq9OaAlAI4nsoiO
  603.10g:EHRkt4awEHRkt4awJa9Czc0GMnqCcak8Ag4nso3K
  603.11:LRwGvBV232PLK4RSg79yxdTd4ODNrniSq8nlNqCE
  603.12:5ZiIbkW8P0f3O47agD9Yx4PG+OWFiacSwNUqgCZQ
  603.12a:Mohu2p/TMohu2p/TgN9YW5PdgOWFFFb3NWZIkgNS
  604.1:lLVp9WK9lLVp9WK9MxqZVcEeUUR2FwjWk3BXdi5E
  604.2:6QjHIvAh3+mqvt8XFf4fx/T+TlpNFUASs5pdDijA
  604.3:239hGhQy239hGhQyuC92ZUyGGkR3KSwWKg/Y+iMZ
  604.3a:xUGMHqFFxUGMHqFFuk9Gv5fxWo/NZU3WTdvq0o9K
  604.4:nK2qVNjwnK2qVNjwJf9Y9EXdDmD3Fxp3adVwEig7
  604.5:7el5VAOn7el5VAOnJD92JU9G6vW3KXdSK3drcHZ9
  604.6:RswTDDiXRswTDDiXA19YU1fjRvVBFx53wFldUiZE
  604.7:8svCeG+P8svCeG+Pom8Yiep9+lMNFf6Wy2Q7ji7E
  605.1:uhh7W9PZuhh7W9PZg79Gq7Tx6l0HZ14nCXYj5m7E
  605.1a:iS20w6sFqcJZ3U2RgkfAr0txGl/NeeeFa0hwEVWG
  605.1b:cRKZvn4LKA1aDvsTgkfAx0txGOmNFPIBa0nwEAWG
  605.2:LT/RTK0UldFb/myLJTxYb8m+8Os8booVaXnQ4Ed8
  605.3:EIP/lNhWaFKMjYMOvLJNx5bwyZm3LeIFl0T/zey7
  605.3a:CYAWarG4CYAWarG4sA9t7L6dQlmvbKI5a02rXQZo
  605.3b:VzeNEXj0E4jQnQmkcZXYxwlDgymaKoIV/0q/MX7/
  605.3c:x4EMngf/x4EMngf/mJ9Y122GIGA9dgnYYXnRP70S
  605.4=9ZfBk6vR+GBdDMlmU7PNdPte7youSqNrQcTlG/7H
  605.4a:gAKjofKMg2oYWr44eZ9YCwljgOBaKoLV8Xq0MX7/
  605.5:8uPl3PyjVLA2DFyRJ89YcH7x/q09Ft3rd44mXDnS
  605.5a:tnGyGQ3YtnGyGQ3YMT9Ab5EGhOMFnsOS33B7IR9s
  605.5b:jYnNbOS5jYnNbOS5gPkASVIdacYKFjc4a6uIZghs
  606.1:6dW+xQGp6dW+xQGpmLInaPTp6+hke14nIXnjLm7g
  606.2:Yl1QXpT2Yl1QXpT2v6c2lLCdq7M3eseph0WwjxDE
  606.3:RD+CCFwWRD+CCFwWzp9C7cPddl2NFLeoaDz05Q0u
  606.4:UGPOAH3jUGPOAH3jKb98k2kGylcK6Le/wAxTGs0K
  606.5:kUhO57lka2CbbNzzfDWVOiY8TEMLSXi3aX5sdG0l
  606.6:19iSkYHA19iSkYHAJL9YODMGqH7vSseJATc0Pxu9
  607.1:MuaMYEEhMuaMYEEhRx9H75Yd5lDKZxwDSn608+9E
  607.1a:nzl9p/Tlnzl9p/Tls69D1iglWhM3PBlS83nS6+vm
  607.1b:FJU2vep9VMU+tiz2069DxiTGMlMNqbJSZin0L+xg
  607.1c:ZwigI3f7DhxlrlS8LI9IxiAxTq0urslRZcnlD+Nd
  607.1d:EL+XlNBQgT3tkkEmLK9Hx1rDWODNr1wSa3cw8+Zy
  607.2:00MynsCi00MynsCigCIAIqk++l0Nt40qP9JwPFLr
  607.2a:w9yoyu7nw9yoyu7nM19ZadXGaODKrdw4a0DdX/DQ
  607.2b:q6fChwrPGqhAaZlcZh9XxdTjalDKrowYaYDdX/DG
  607.2c:ym90Yy6wym90Yy6wMl9ZBx9GzODNrxw3adC08O5y
  607.2d:zHnFEqyvzHnFEqyvgd9RaKWg0lMNrxw/aXZDZ+d9
  607.2e:Xn5U3IbZXn5U3IbZg49HalTG3lXNrxw3adnJkylB
  607.2f:iJxZrU4fiJxZrU4fgh9/lp0d0lDNrxw3aeZpAxdE
  607.2g:vcN95ayDvcN95ayDgw9HaX7G1lMNrdw1aXD08bgF
  607.2h:e6Ni6ErlBQXz3iwYg7ZzxdJ+oODNrxw3acAlk2fG
  607.2i:c2Oc0KAo/sYurXMlZD9y8XTdLlpNZ6wGAdC7i2Zt
  607.2j:rS/KKVrUeqn9PF7eZh9HxX7G1yM3rdwMiXD7Zb59
  607.2k:V9AquBij5+P66KXvZYq8xWoUqyMFrCn/m+IOM+hk
  607.2m:werCDmAAXJL10psMZf9HxlgGKyM3rdSsDcnJkETU
  607.2n:RaX6DQqWRaX6DQqWZk9XaekG/lDNrdw2ayCJ8+lE
  607.2p:oUcClFyIoUcClFyIgh9tao9GolFNgxw3aXZp82vE
  607.2q:cT7LzqmTcT7LzqmTgJ9X5lXGVlWNrkw3aunJ8+l/
  607.3:acWcV6zracWcV6zrgo9h5fflZlDNZqp/uFdwU/9g
  607.4:85p4p69BOZik6P3bqYypjBE+7lDNrLJdEY00rRZq
  607.5:kO754VNy8gO90JpGgY9YL5BdtlDNrRi9Pcnl0qlo
  607.5a:QlJYnq4MBV4sPunvgY9ZWeJRPlMNrZXRGDZqcsd5
  608.1:oC2WY9/t9dxq4WNZg1P1xcA+WlWNlJcSarXrgGVO
  608.2:5GC8LWwPaZd2FOcbxP92xLhGTQtWF0wUaFirD+Zf
  608.2a:X/AGZQpeP1+zaaEj4aRYxUJp/OMBF9Yla8fqcT9w
  608.2b:8I9JGizxxzWsbmz5LP9TKZHdOgWNZvh3S+sdV2wc
  608.2c:el4V9/TKel4V9/TKgb9Y6wtGqlXNvPu387IrT2Z6
  608.2d:Q92TCQXNIVYqrnPhRZ97xcoGalWXZ+PiwFSG0GdU
  608.2e:2k6RDh49rECV46+ENE9rxeJd7ZGsFewSTGoE8pdE
  608.2f:tWOS/PlL8PJ6CY9IgNbiNefqmGeNZecnOdJfjB10
  608.2g:JuR/aaUr0a9iZH47Q192AlZGdGe3KZGbaXhJoIZf
  608.2h:rD6wpXKCmE/RwRJ9L+9VWI/GjlXNZfoGX2aqUbOq
  608.2i:/6z6fQ0cF2oDqgPnUg997cnxTf0KZdRPa4gnD+99
  608.2j:mK8hCZPPkeYYVg1xgipjq5Jd/lMNr/G9aZgoZ+ZK
  608.2k:9Nenr4pbh6LymgepsA9VTfaGjWMnZapBaPxg1sOq
  608.2m:Ij5FbprZIj5FbprZNv9gmLgG/Ip3itcUaXfrgG97
  608.2n:7xk320bo7xk320bo4kV2FZn+qlWNFcwsEFxurs02
  608.2p:DqND/urLRoAepQFtJa99m5NGTdenLwckA443Do3d
  608.3:eU5SGpsNif12uAU8g692xGMG8lDWF0wWaxiwx+Zf
  608.3a:nXMvc5RFnXMvc5RFgw9VJ6qG8lWNF8fYaewtZ+jc
  608.3b:EnnPGlijWOf08soivy9YxZtGT+X3Frfas+mwD+9o
  608.3c:p+eBQgV0p+eBQgV0gw9VbxJGvlWNFVfla0vuc+j0
  608.3d:WRvBBdlmmRXE36O/BP9Zx7BGVOX6GCcaa0awc+Vk
  608.3e:lX0jCfzZTF7dhQQ/zU9YxZ7GIRqgSUwsaDTt3F06
  608.3f:IbeLy8QMIbeLy8QMg69Vkx9GylpNFQcZapnwcb9f
  608.3g:dtlrdeS+HckWj8L5gk9h7xJdvOGNFQbAapFu1+qf
  609.1:ZMq4jYl6ZMq4jYl6Hz9ZVEIGyODNnjcFiXurgi5E
  609.2:VMD/jqwkvrYPOnbWyXZ852PWr7DYthJZTTYViPBo
  609.3:RKB2nFGkAuSOnClPkxjQpQJgsjM3DQ0kajnqlSeY
  609.4:INnEXtk4INnEXtk4Ny9BLynGqlX7L8o4aZnXPTlo
  609.4a:qTHlkH3LYPJSpSLD4y9BL5ZOy2XKV8l4a5QmP+lo
  609.4b:XOJMT2uZXOJMT2uZv59Y/5JGmldKFRj4x380lSlo
  609.5:5BsD9jlh5BsD9jlhg191pd1G4lWNdgcQaWFr+AOu
  609.6:3UL67GWstdgkcxvbYe4fTCURyvQvFU67LMN7Yans
  609.7:KFGMxKIWKFGMxKIWen980cnGylZN/NxLw2YVRaRk
  609.7a:CXlZURxRCXlZURxRLD9ThtNGWOpHHa8i+1CdK+Rs
  609.7b:E0VMD9dkE0VMD9dkLylYBjn2wlXNZ6ckalL8j9CK
  609.7c:9U7G3Q8f9U7G3Q8fFX9Yf5ndoKpeFw1SatA8R9DK
  610.1:XBr5ov91XBr5ov91O2pYbE+gAwDGFfywSgnq2+5A
  610.2:bVoBw2kE5BFvpLZo4x91pcTGyOW9nJUwI3UrUR5q
  610.3:4JdUh4A/4JdUh4A/4zkmC4Uf/wDBnewww/gdbPkt
  610.3a:Flj2ZVtAFlj2ZVtAzo9YvxzdrGDBF+SwaTgggPkU
  610.3b:p18F2Gq+p18F2Gq+zo9YvEzdrODBF7SwaTgg2PkW
  610.3c:+C9g3AGx+C9g3AGxxqX21Z/I/xM3ScwAwFncKI4z
  610.3d:LBNTAJ3UKZp5rEcippaeCFzyypDYnx23aMKVeI5f
  610.4:f2it3HUcf2it3HUcuzkPC4Uf/wD/newww/gh7X5v
  610.4a:PXlLhQkPOzyqZwL1g29YKmPG5lDEzawfaxW98I5p
  610.4b:udzeXdfrudzeXdfrzo9YvxzdrGD7F+SwaTgggV5U
  610.4c:wuFixlMTwuFixlMTzo9YvEzdrOD7F7SwaTgg2V5t
  610.4d:LBNTAJ3ULBNTAJ3UppaeCFzyypDYnx23aMKVeI5f
  610.5:GHHPmSbROLQ26DCnF49axAwGyyD3Zxcu+vn1ti5E
  611.1:tKZg8rgrtKZg8rgrgqxKvMC+nl21zioDqUaxN+F9
  611.2:+6/oJb6m+6/oJb6mCYS1VLo+qleNoLcSqEkrgqZu
  611.2a:wRG9WorpwRG9WorpgYDpPLJuolWNZG4ra5zrr1uu
  611.2b:flMb9I6W25UxQkXjaD9Y/UPdTleNFncva5fqvsan
  611.2c:dFeybz+sLFKqX67Gg89KWcEG2le1KyEradnOkPD9
  611.2d:N9SGZ0LgZkTv5vPWq69NxiJdMGeNZnyAa8irZO89
  611.2e:Nt6VM8TlRhk/bVX8sy9YKrodZGX3F8VGaS+r+MwI
  611.2f:vJ3qqof9mMziEJN9gJ9KxchPplpNBUE/+nXDjUvK
  611.3:utKz9GdAutKz9GdAqY28EBL+GlMNvLZoqN20I+ZE
  611.3a:/KnlJ1uT/KnlJ1uTWf8Yx5b5/D2LHrTWayAQXNEE
  611.3b:DITKj4u3Pkw2Ro+1N69u7/JGrDhLXfa//GCd++m0
  611.3c:fJh/EaXwKEXz1rQcsa9YvzeGZlpNZaeiI8YVP1OF
  611.3d:FnIDk1enFXlQGXj4gp9Af+gGoSeNRGcWP5zJr1ZE
  612.1:8L1ioZeR8L1ioZeRzI92f5TG+v83ZW23GenwNwfg
  612.2:r4ob1kmAr4ob1kmAZ59Yfi7GelXNlxA3xFiMUIp/
  612.2a:bvXkI4ASbvXkI4ASgP9sNjOGplXNZRcSwe4rGPlo
  612.3:iqwSbVDjiqwSbVDjgm9YfemGelCNaVsOZF47cDFw
  612.4:kGY7p9lIkGY7p9lImY9OfLzGAGWgFBcSYszrePpz
  612.5:Y5bRW2mlj8kImO43g99YxB9FplDcU22ZweDjE+9K
  612.6:WLV9omAzWLV9omAzzo92DeuGrlDNK2wGKDKHk+7n
  612.7:dNjmJ2jpmPh92xCVxc98SjuGwlX6l22GCIBHk+CB
  612.8:lAXsotEllAXsotElH+9855sG/ltHFgAlCdgHk+iW
  612.9:p0/3S//bK69o5ArABT9nxdYdWvtVlhbACFc7U+mW
  612.10:Xud1xbgRpqczFNQig89Yx5EGrlWNMPceXSnxZ9xX
  613.1:9ZHdqysL9ZHdqysLgY9t1bUGVltNramQnFjrU+Tc
  613.1a:fNfF82CnfNfF82CnmG917FfGyXq9FR6hmrN/F108
  613.1b:XTMhIhn7XTMhIhn7wmwgfx/RyqCxpi037MaoK1nk
  613.1c:knlPReYHNEjr/gM4xmMO7kS7yyCZOfk36Ma9Yl6P
  613.1d:2j/MuSt82j/MuSt8Km9XaqoGy8CcF7VSgSX7cPjk
  613.1e:BjDfM9SHBjDfM9SHwmwDILSRyGCfpA0GNMa9Y+3k
  613.1f:Hw4ZWfLQHw4ZWfLQRx9F7LWdyqM3F8IejPV0I+jl
  613.1g:WulgvaX3WulgvaX34m01DO/RyGC2FAZ3dx6t9r1k
  613.2:6NBm70KfEGmnDPhD6Z98xcTlZltNhy3vY0QeD/Z+
  613.2a:0+5KoJJ+AKYwCCfjBTJTx7cLVyA3Fh0mafXnB+uq
  613.2b:m4sDRkknMPMve/7X0XcgxeIdCEZjFV8oa8Q7jX7E
  613.2c:pPTpW/Zlzjjgk5FePGL2x99dayqZF8wcUHq/S+0r
  613.3:shqOzFhWnW2mEOmOuH9PxcTlZ/WChy5mo0QQ3gZg
  613.4:mgBRj8u4cLnL9bYG6Z98xcTlZltNhy3vY0QeD/Z+
  613.4a:oGn5mSh+aeclQ/spuH9exVcGySE6FfX/3g4tsg1N
  613.4b:qbJN5s32qbJN5s32C491MT9GylXNFsptqoaKUU19
  613.4c:BvyeDIJsBvyeDIJszc9YMTAGyqHTFspD79teULY9
  613.4d:UBEGTfVRty8FF6kwsy98ySoGylXNZsmUX8nJZWz9
  613.5:HkG3XjREYfnK7+TQoYttleJ+8lMNFhozspnFDtjw
  613.6:XzGE1A2d3voz5b5lNHcVI0I88IDNFuMO5fQD+q79
  613.7:uOCTeaQmuOCTeaQmS+Cy7LTlZRM3ZE4p532AYfrj
  613.7a:mc2j0DNSpV8Wz/ZNgu9VnMJG8lrNFxLlaD3H+DsE
  613.7b:eCM0/K20eCM0/K20CZS1Mcw+qleNedcSqv4rgWJO
  613.7c:xhJyxejZxhJyxejZgH9uMeqGzlM7F4u/a0nHcbvN
  613.7d:X/cadradX/cadrad2wE8TcwJGWM3CfglGv/dN+JO
  613.7e:QPM2xXcAQPM2xXcA6wIy0eb/WLk3JefFSinHc+Jy
  613.7f:t1ymmwoft1ymmwof0ZILVclxWHM3J9bu8v4HjWJY
  613.7g:JTL/43EkJTL/43Ek60IXrclBW/oVJ9bKYi4HZWHY
  613.7h:BZUMjbP+BZUMjbP+0ZE8McwJp/VJCug8Js4ecWuO
  613.7i:TxR7pq8ETxR7pq8EgZx81YD+4l2NCtgLJs4g8WTZ
  613.7j:uzdzvpJhuzdzvpJhgZI8Vcw+vlMNCtKuav4HcWWO
  613.7k:7yjkGt0B7yjkGt0Bjw94CcEGWlrKLxg3a33HlbOZ
  613.7m:h6IaFo59cZBVd2skaZ9MxY0dZlrNZeERvjQdgV7T
  613.7n:XGVJyW53NcUA6Blysy92xeXGvGeHZawoaY6rgOvE
  613.8:BItA86MfBItA86MfS+G8oLTlZhpdCE4n5t2lufrg
  613.8a:LVoS0km5LVoS0km5gHB8B5U5ylrNFtoXa+Lq+P9Z
  613.8b:jSwJRxZHjSwJRxZH64pPxb7dqlDNFxWsNofuyI4B
  613.8c:9P29c1j29P29c1j2vw9HxMUdylDHFLmoaIXQdPZ5
  613.9:tTf08WqlP+C79YhyNDq8lyz+flD92i3Lokvqk2nM
  613.10:Eafs+jGad49lz9AwmjQiiWX8elZNZCxUG3N2URn9
  613.11:TLUk3REAQ4vAl8HLFj9csrEd/lXAZpdSa397cRSI
  614.1:1qyMNXnsI6sWNcGcv/9Ypc6GqlNNZ9FAF8YVD9Za
  614.1a:TN2BzSGUTN2BzSGUvu92NyUCyypF/UtugDnYsHmg
  614.1b:ejJh/XS6ejJh/XS6vr9ArUUCyjp0/UhuGWh7XHBi
  614.1c:7n2PoShi7n2PoShivo9z4/1GyR/9Sp0OwrTZC7f4
  614.1d:tfmT0C0etfmT0C0exo98O/1GyvK9SU0Owk5Ze7mw
  614.1e:b92ttWYUb92ttWYU0o9z1/JGyhhcGU0OwZatf7wY
  614.2:bHhAiqqL+nsYtuVha6H5x80fyyQCiUT4/XYVy7Tw
  614.3:oqh5IfFmoqh5IfFm4L9y7t/Gy+M3Zbc5x8Qr9K7F
  614.4:l8m6bMkBTy0QJ6MUF09YIcCG7OpTFjdSNMAPSPii
  614.5:SiiECykvDcwKYMfZx89pztZGn/D3vGj8uwntl9ZB
  614.6:7QdeHW3C7QdeHW3CpW97QcTGz7bV/NaLapY3lLZx
  614.7:V6VCJSaRV6VCJSaRH29YntmGl/M35jJaaDw8A9Rx
  614.7a:8mwYIhT58mwYIhT5aZ9ybC0dy/Nuja0OaGnqC9Gy
  614.8:CHHIXyJVC1YbQHhmJ29YxQSfMlXNFSQ5Ug4wPJV4
  614.9:xvR3HFbpxvR3HFbpMXhfkUn+plXuZviQa8mq+993
  614.10:zs+flJt8zs+flJt8AA9I6U4GolpNKymWGXnwK1mp
  614.10a:JfcSHwqqJfcSHwqqIf9YKI7G/lDNDldjoWQX+X7T
  614.10b:E+JUzQP1E+JUzQP1Hj9PsBnGyhfIVRbnX1nqMX5J
  614.11:FZr3s/BsFZr3s/BswOI85HnRahp6vQEnaMJtc9tk
  614.11a:Da/maIXSDa/maIXSvYcYvEXlZlrNPsloagNHJGOm
  614.11b:wQmIeBJEwQmIeBJEL698558dolMNgEH9pFdIUD99
  614.12:UnQOS5R1L33zjPTkgX9yxiTdol27ZPSNav4VibZO
  614.12a:I5AmTrUBI5AmTrUBN69K7xJG/h1VSP8ra8ZVQKdY
  614.12b:szUjplwGszUjplwGxX98urIgyHGNkxl3aojNPmf4
  614.12c:ADu0mZHVyOxLWzUKso92H6gGzlDNrd6njenlZXgm
  614.13:jOBf9Il/jOBf9Il/S/9KuzpGIaMBSPsr/XnVaPkW
  614.13a:yT78o9l9hAA/esfked9KIcddZlpNBPcrIWnVJPZ9
  614.13b:8KHPJ3PEbG6suUCWxX9YjFEGyEDBkUrOu3n7ePkc
  614.13c:HfjqW391k5Tt7rZqeW9KXtJGZleNvPdrEinw+Xlo
  614.14:a+c1M88y8KcfIAKQgh9YxdTdtlDKrowYP8DdX/DB
  614.15:xQwh6ubRxQwh6ubRgf91ve1GVGeNZUIDg2mje95E
  614.16:9QrnWUws9QrnWUwsCpNYOLAdyGDHFauAaoOqP5gm
  614.17:rMrbFNqkrMrbFNqkFn9YKznGy9pgg83/iDAX7Ndd
  614.17a:LxjQoObqLxjQoObqs19YvcCG7Ox7FjdL1w2PPPiO
  614.17b:YDT5Vu0rYDT5Vu0rbp9YKCwGF/M3DlGwa3ntlkOG
  614.17c:yImboph/Ca4oEy8K48ZYKioXy/q3Kll80zZ3M9OE
  614.17d:CAdDVIq3IMWCsvc8gD9yxiTdzl27ZPSNav4VibZO
  615.1:fWm6qLYtZYPFlvf7e69Yuc6GqlYNZ9dAF8YVDZZh
  615.1a:Un9h8BQ9Un9h8BQ92h9frBYCySpuR7tuz7n7RH6h
  615.2:xeqJ5+xQpaXQF9bRa6Hfx80fyyBCibk4/XYVDaTs
  615.3:+lIjzHZX+lIjzHZX4e9y7L/Gy+M3Zbc5x8Qr9m7F
  615.4:eWneiO9UC7CBEYX2F09YIcCG7OpTFjdSNMAPSPii
  615.5:GPmCF1YsGPmCF1Ysgp9Tac9drlFNp+wUNPsXtMgi
  615.6:V6TRqs+jV6TRqs+jpW9YScTyz7Nu9NakapY3PLZh
  615.7:CMNnTNOiCMNnTNOig+9TjuWOolMnZd1qaOLg1QZh
  615.8:0km+k9E00km+k9E0F29Tqc9GylenBJcjVVag1B5h
  615.9:4lSRxYdQsZIO8VjtLflYxjn2wldNFdco2lLrgGOK
  615.10:M7eKQ+6rV7MeGLtee+9T1cUGylpNZ/byaPaGUi0I
  615.11:MZ6dejNsfiBb1CiE6b9fVLUdqlXNZgbAVELrkb5h
  615.12:CCt6NW+gCCt6NW+gzH9yWandrFpu186bDDAyiWdh
  615.12a:XUieO7sMXUieO7sMeH9Yz5cGA/X2ZW1OsunilLlG
  615.13:+23Cm6+n+23Cm6+n6a9O0cJGWlDNZaiqMRTLqqIh
  616.1:PC8Nn3IU2phuyGQUwLB2xZXdy/J8FeVn0jJxNIdf
  616.1a:NnklGdZuhHAKpf36gGvfx5x+ylDNFUdG0DnVYajs
  616.1b:t7zeHF1YMy0ch57XgG6UxrN+ylDNF2d/0DnGe+jl
  616.1c:JcwoGiZA4xbwkfNtgw8fx5x+ylDNFOdb0DnGPb1s
  616.1d:B1zwVhgZHFDB07p4gG82x5x+zlDNxrdt0F6zUX0l
  616.1e:lzxKwBHGlzxKwBHGgjifw5UvylENFL1/0pXVEbZ4
  616.1f:jirLNsdZaCkr3nMrtI9fOKUG2HYHbvJuHXng1UgV
  616.1g:g5hYM7fKchtP/EBCQWoY1eClZ/DHFvwtwo0g1QZf
  616.2:HG9SC0F8CxoevbQzkE9KIeUGglMHXVErGXnV65RW
  700.1:/N6bqx4AJz2RUOJNHh9gIViGrlDNFUF5nCYrgWZN
  700.2:DIB0AHHVDIB0AHHV6kkYSVmd0lDNZxn30NnwkgWo
  700.2a:wzLZuySqfYqoP02/gn9YxefGulDvxac5aqn6ca3J
  700.2b:+T5CWpQv4mQ+4WhJgk9YxefGuODNHasza9z6cPju
  700.2c:vonjFJjaDieoClL0Bk98xWaduyWHHxw3aOsoM9lo
  700.2d:aWV5efa+aWV5efa+6o9Y7LEPu7WNH3c3V9Qrk+ZT
  700.2e:8imaFFdq8imaFFdqlW9yjLTu4lWdZxc3a3Zqjs7J
  700.2f:6/5yQq2T6/5yQq2T6oDYKeYdi4eRFswcaExrjsZE
  700.2g:FCDeOWt81qAwreXqgFSYxLB+DlKN4fcbvB7rgFGu
  700.2h:IhnNPtpWOpdtRXS9Hy9Cjw7d6lW7HKdSa3S7FMy9
  700.2i:vlRdmc5fvlRdmc5fw692hLLdI7DNZei1O3GJUM9C
  700.3:rTJj3UAErTJj3UAEzg0Iw8nKyFgP/N7nOXnnnnZf
  700.3a:yTnyOEFVyTnyOEFVgOwouBQ+AlDNvxd3ETuV+Zsj
  700.3b:0j3mqQk40j3mqQk46f5UW0JJGhM3GPx/LI17X+9u
  700.3c:fZao9FTluSLDoCjMgcqY5kk+al1NEZd/aKfdosKj
  700.3d:6THh/NLT6THh/NLTp8eUlLTFn5gEl/J/ZIW2P6Tb
  700.4:qrCA1TDeqrCA1TDeT67ofDJmN2UDSIIlW0Lsm2bw
  700.5:mLxuYN6LmLxuYN6L5X9Gf9JGolMDFZr/4CUomD0n
  700.5a:5OvrSzbm30ZMLmmOUj9xUDJGqlCd+sMWv+DejwtL
  700.6:JE2ygfIoJE2ygfIoT59O2eXGGxL3tVs2xpnFN++F
  700.7:nKo8GpQtPlg7RdvF2b9YrcJG/3/uZ8gsavswt+vO
  700.8:ZwmQ5FXLZwmQ5FXLts9WbE9GSlXNGjY1vKX1wqhd
  700.8a:C8v6z1ehC8v6z1ehw69YwyIEMlWNZUGSNERqE27P
  700.8b:RBCWWSBRRBCWWSBRSE9jnyLGgnXNtdGFH8nwzBFs
  700.8c:bma0NN2xbma0NN2xY195neLG9rCiVgtFa0jacb0o
  700.8d:jAHZBrukwtI+fqc6go9mpdLGClXNv2iJwKnxkqwU
  700.9:bdX5wFpLPEnjj844dc97x69GvCD3HgInaontBWw/
  700.10:lE/ifW9glE/ifW9gLD9Hq+9Gll2bxsa9wWn0NM7W
  700.11:ZvZMxopvZvZMxopvTZ9O5L9GolUnoZYuw0ng1Awu
  700.12:il752NUqil752NUqTo9uZe5GGqX3FVs2YXntc+sh
  700.12a:3OQJE05x3OQJE05xFX955F9G/EpMnJYStdnkmPtT
  700.13:WBSf+ymVWBSf+ymVwn915L9GxOD3z2YsXFnFgUxT
  700.14:43ml279eXuH5ye3vwD9G6HEGHl7NF9cvaBsE+STp
  700.15:oj6KTk8moj6KTk8mT678oWJljhhRS7zoZ8xeiIYl
  701.1:gBrBWxQDgBrBWxQDgKx3XaYlTleNcHI1XFQaUl7d
  701.2=y151FcCmy151FcCmE9x6xsYyWAIJ9+0M8nbS7Rw1
  701.2a:oqsre83hsTa3qJPRIk9YxZpdIZp3FRwFa0s+u+n6
  701.3=jXyBb5lBjXyBb5lB5bzy1M5VP4WI5oEQPk27Vw5m
  701.3a:8FlxEHJ/8FlxEHJ/EK9YueJgr7k3FjWU3zeX+Wpy
  701.3b:VmWFTmVuVmWFTmVu3K9YDeXG/Qk7K2S/aknq++9y
  701.3c:XoQdRhntXoQdRhntx+Iy7Sb/rLk3S90/SsnHm+Gy
  701.3d:YUuU70XvYUuU70XvzI9gLeig08XdanFyaDndF+92
  701.4=d3Z24Qhgd3Z24QhgIRsdHbex/HbR81RADtl7NbjA
  701.4a:REywdgoXREywdgoXxdjR7kqxpw2IG7zBfarGvfFV
  701.4b:4BMX+H8O4BMX+H8OID91qciGuDWNxsc9avnrt+iO
  701.5=ScJ27eAtScJ27eAtp9wqdHU843Il42HxVkU1q2Vx
  701.5a:fG8XQre4BCYLhqFFw592xrJdsypRFRw2aqs0u2ZD
  701.5b:btDnKmEmbtDnKmEmw6o5PLJ8ph8cF9cNVFn7UW1Z
  701.6=Sb/sRx5tSb/sRx5tax4cmRJXYHTwmGue7bEdH85I
  701.6a:4/quDUK84/quDUK8t2QYnZJgqleNFUum+0fggX0L
  701.6b:rKcLHSqErKcLHSqEX29Y7XhG1l8KSZc4RyKcIX6J
  701.7=vheZq3fuvheZq3fuLF+jYS38SRcJhKvtkQ7ibtmh
  701.7a:7m3mZ40Q7m3mZ40Qvij8ONz+/lDNS/Jmn0g8AomK
  701.7b:yc1e4+Lhyc1e4+LheL9GUtrGZlpNqCpWaWnXUK9V
  701.7c:d/XujtTGd/XujtTGX198SVXdvcYKSxn3E6jVqgxE
  701.8=djXnZe4mdjXnZe4mybBpsPZNGv+j7hPBw5LhLF2c
  701.8a:I0c93M03I0c93M03xzJ2xZRaYB28SUws0BnPcc0l
  701.8b:j/FMTCEYcAzMpijhg69Y2ZJGwvkNeUwQ38UnT4do
  701.8c:CRgAtm9WQFL+TLWd78U5xpNeD/6pbkkwDLNH+JVW
  701.9=5pZEQRRP5pZEQRRPQJdXG+EzKbZCrxQi/9eZiOCm
  701.9a:J/nSzWBjJ/nSzWBjtm92PZXGAB2VcUwK8FnUUcvl
  701.9b:WflnsflbWflnsflbwO983ZnGyhqiBPlnHFJpUX5g
  701.9c:/qnrYlcGV6kyfvI0ZD92xXpGqnANr9wWaFfdUI45
  701.10=IQ6rLKcfIQ6rLKcfqpxMy7ZXRREZd2yriUzHXkIE
  701.10a:Rmv/gyhPIpyHRUpSzy9KxO1dGvXgFxbrw9alUpY9
  701.10b:1n3BivFQ1n3BivFQby92SUJGQsX3FGwUYyYr+pp6
  701.10c:KoMZzG/zKoMZzG/zzy9Y4KzG6AXgFVavl3JIZM69
  701.10d:XtEY/gMuXtEY/gMuwR92jWJGjlbNZGA5ZXQGZX79
  701.10e:Bn7F3ZXcBn7F3ZXcCw987MqGElf7BgS3EXn5DGsz
  701.10f:xgfi2ahExgfi2ahEv198ClEdDlM7AGQBXinGSTlE
  701.10g:t0NJBpvLt0NJBpvLG69T6CJGjlMNGGmhwPnwgKmw
  701.11=KuhHIBrZKuhHIBrZ3c+IoOeVHeOZiTznPh8c4NMH
  701.11a:u04MlTsDnkJ9aOiIzy9KxK1dGvXgFxbrw9alUbY9
  701.11b:JxMMedMvJxMMedMvwy92SUJGQsX3FVwnsxYr+QC6
  701.11c:IsCRcUaEIsCRcUaEGy9YRTzG6AXgFVavl3JISM69
  701.12=60u5JYBl60u5JYBlNnVc41DScj1FT21Z9PbXdxAO
  701.12a:RuRt3ZFQDVa9QGVQg/fY7LPD5leNZ1wmaYMrg+Zq
  701.12b:flbsTqqhflbsTqqhg9984UHG3lGNnml3aNuqX+9G
  701.12c:RKxaqT0IPLFLHNA8f2faQBEzjlbZFiA53QDGGI9d
  701.12d:f+RuaJwAf+RuaJwA4/VW7e7eaeDRFYmSaeYdj/ZQ
  701.12e:A7881yY/A7881yY/v998qeJGxlDNF80DaFNdU+vU
  701.12f:QQRdA2vSQQRdA2vSg95v5LJ+alDNFJcLa8nrg0jT
  701.12g:+cVjBQfKebsFJa41g/9aQkJp3lXZZiAn3YJqZI99
  701.12h:Ubg6vAGDB9OP9ugvgwMmx2qdylDWZ2bZweDcEL9A
  701.13=bqOiArUObqOiArUOvvlehzRImFmKgjGypi3ljunm
  701.13a:lyDROvVNQb2xrhqTL6s8x/J9GyD3Kf2//BMdG+7w
  701.14=a1Jvtdxsa1Jvtdxsdg+lN8M76BV4tbSFpQUAA7zz
  701.14a:80xKfEah80xKfEah6/o27Vn+FlXWSxwGDYnrkQ9q
  701.14b:nh2uft5Xnh2uft5XNq9tCUzGgGDNjJ2IZEsXgZjc
  701.14c:MEmAVFeiMEmAVFeiwyP2jEA0jqXuaNwba8ntgQH4
  701.14d:/n83k0nh/n83k0nhLyfYR0Lc/RXuBad/xM2ngroc
  701.15=RGjFHZ95RGjFHZ95P5YNP8cf/DoI/pK+0b/eBcND
  701.15a:KcKeEQV5KcKeEQV5gy91Ve7I/lXNFfcStZRrB1MK
  701.15b:+OdqEeII+OdqEeIIgz9EaOEI9vXNF5vCa36/URW4
  701.15c:84a4dPwZ84a4dPwZiwKdkYodDNX7oJldq5RxP6e9
  701.15d:jK7jvM0BjK7jvM0BsyfYbPRIPWXbVk/BjURSIV99
  701.16=72lTWmFH72lTWmFHTSdhX25CYF3kayWtjlY56ku/
  701.16a:Tac64bsav4a+yxnoTnD5x2ikVp3Sayk4YRT64TuN
  701.17=uEb3rXi7uEb3rXi7fQZun/egr5fszlYK4Wiw3Hmk
  701.17a:zjDr/tMyzjDr/tMyK69t58NGRlwNvbJ/UOQwqF7C
  701.17b:7/nYCcSf7/nYCcSfp19YpQIGal9NvLfkaNQwUW7r
  701.17c:DJCSoBEwDJCSoBEwT698WNJGThM3vdmN/VnwNEt9
  701.17d:3472mF1e3472mF1egc9a4fflqlW7Z2mSaFEwUR19
  701.18=CmGTsg0UCmGTsg0UtJLTFeko2cjaXsVGvBdXDnGh
  701.18a:o70aAOVdK1RLuQpsHfj7x5qdjleNFLziW1Qw+QRs
  701.18b:FDU1DYtfFDU1DYtfc698PLJg/hK9LHc6aFcIUs1D
  701.18c:QJYiZNl/QJYiZNl/g4xU35ngylBNZ/cd3otauxSK
  701.18d:zJoc3UeBzJoc3UeBXJ98SV9d0lYKvBV4IF0kUgyE
  701.18e:zEpVUfVFzEpVUfVFSJ9ASV9d0lYK4Bv4monkvgrE
  701.19=NL/KmkQSNL/KmkQSLK1Ld+Kh0pPKj+qx9qaCbDMJ
  701.19a:ZidfGzvGZidfGzvGCW92dQkdQGXNFSNAUGEr+Km8
  701.19b:N4i92uOKN4i92uOK6W92uQkGWlXNFSwTUGE0+HV8
  701.19c:6ROXWCEE6ROXWCEEMI9YjwJdovMpZJbA9qLMdm5r
  701.20=7wdeQFCc7wdeQFCcP+gO1DoA9pbI4bcoMYLI3gOV
  701.20a:xSUWJEUTVronfpmVg09gpxa1xOWNF7cMaFozt112
  701.20b:W+Kq0/W6W+Kq0/W672TYM/cbSikbwfe2aFndUV9s
  701.20c:C67UI+jo9B7B0Weg169oPBJGThh957Qd9FzVU7ZD
  701.20d:D4dxOt1eD4dxOt1eTP94n58GasRCvYtYakjAFDSZ
  701.20e:qzLd6nhHqzLd6nhHZV9uk5nc/iDYrca/oFgdUMyb
  701.21=BFHVzutbBFHVzutb5am85iwJUTPtretvA2+YT27t
  701.21a:JL5eyD45JL5eyD45q79YHZ1G/OYpihwwwLoXC9Z2
  701.22=UMDq9vjxUMDq9vjxoqWM62fua5OmmENS89dd0DlZ
  701.22a:csUmh9E+csUmh9E+f+wPK5ggMlUNvigd2vnd4elX
  701.22b:s7qmpmkas7qmpmkaJ69YW2JGM/B2GaHLaHA7dPpa
  701.22c:c8KoN8RuuYYz9dmnlhwPxmO+nlwNveg3avQLkJ7e
  701.22d:RSJRnUWSRmnBvnxoA59Hx87GTlBFbxL9ZAo0DTsd
  701.23=WLgc8YWqWLgc8YWqbSlNGJIahGLNwQ40tWTPMdfA
  701.23a:s3aOyBA2s3aOyBA2Tf9t58vGaYARFfdNaFNdUEWY
  701.23b:ZGI8k47Po8rXXlQBv59Y/TjG/lENZx23xFs8UEJK
  701.23c:eAMXVg19UDijZYL9zf9Y55JGc2M3GigLaVAdwEZa
  701.23d:KoFFCmAsKoFFCmAspf9Y5QjGKlqNZfdkXF98UEDq
  701.23e:XvsIxtD2XvsIxtD2pp9Y3i3Gq7RIwQcIaPnVdVvV
  701.23f:1DcX76WgoM2LCqzNJ69Pq5jGMlpNv1cNaV48Ge0n
  701.23g:XZtF/CN9XZtF/CN9BU9YX8mG8+l3FfgzauNd0WZ9
  701.23h:KJm+r4ECKJm+r4ECZ/9wj5EGo7D3vxJQw32IwRZO
  701.23i:M4VC2LrZucBV/wWclhnPxmT+nlwNXeg3avTLkEse
  701.23j:SqWddGSRSqWddGSRbC9tb8yGM2t35JdJaFnhUU7g
  701.24=5/CN37IM5/CN37IMbHhZc7qh9Lsjz9VM6A0JrjZM
  701.24a:YFVG0xezYFVG0xez0q9wg5BlZlNNvoJVcaQbzu7z
  701.24b:b4qnb4miPjP43ZuBgj9YxcnGalpNZTg3EF4dUX5o
  701.24c:zU6u8DAYhxaOSa8c3P9wDhIGNl3NvTJ3a2QdPX0C
  701.24d:msUZ0mAXj6h8xrfxHJ9wd8JGKl3NvTtnaansPXO9
  701.24e:k5h71L4Gk5h71L4GJa9w6rJGMhD3vTkeaa4YloOc
  701.24f:zWOAxX2TzWOAxX2TJa9wdBLGMhpYvTJnaW4Y7XnT
  701.24g:2dEtqw7np/nE6GvGnV9oqcNGWhM3vaa2aagwPXRK
  701.25=TKUznf4bTKUznf4bAWRXs4DwUVGmc7ADrR1obciR
  701.25a:Hc8vppSEHc8vppSE24wPK54gMlONvigdavnd4elX
  701.25b:JRFvfoy1JRFvfoy14OCo55CHYlONvxxWa0aJsaZ9
  701.25c:j//FRezjj//FRezjJ69YWlJGM/72GASWaHAgdP3a
  701.25d:3OPNvCkeQVb0MRg6hA9Hx87GTl7FbxL9ZAo0DTsd
  701.26=KGRLeuEiKGRLeuEiXj4lvOM3kZfqFY/hNJc8xe3p
  701.26a:B21YHg9UB21YHg9UjX5VYBIOCEMHL3BpRXnVxO5w
  701.26b:Chc5eL2JChc5eL2JfXy8ABGOyZICLso/uQnn7udA
  701.27=LN1NHDbVLN1NHDbVMz7ortJyDX4L0Eptw2Ezb90x
  701.27a:+nin4LAlrAkHAK0GSX92x8iG8yA9F/wtbinZPE0a
  701.27b:sNczdXNtsNczdXNtJT9YWlJGMI2jtaku8IowTozU
  701.27c:rSd3T/XlrSd3T/XlHf9Y1UiG/heIHantainrgf0a
  701.27d:Xe4P4Y0FXe4P4Y0FH69GzUiGpZe3FcctaFnrgU0a
  701.27e:h0ZSHxfYZ0UnJmxbv0fVx4XDDyMRXe9ya4gqG+HS
  701.27f:dV82oRmvdV82oRmvMn9Y2xiG/O27p+yo30UNcW0U
  701.27g:S7DLOOgOwNwTGd7uYX92t79GVQDpZ2tYa/a9jDg4
  701.28=+MnfZO2F+MnfZO2FmN8Th67ixXbM0/iJsrP4dUuS
  701.28a:heCQX9kdTrM2XVw6SF92r6NGshVxFxw3wKnthmQF
  701.28b:K20n3bxcK20n3bxcJT9YWlNGMI2jtHku8IowhozU
  701.28c:NgJiildYNgJiildYHf9YrU7G/heIHanSainrgf/A
  701.28d:99WPF6V299WPF6V2H69GrUJGpZe3Fcc8aFBrgUbA
  701.28e:2nPpE25l2nPpE25lMn9Y2xaG/O27p+So30UNcW5U
  701.28f:h9ugRhwnh9ugRhwnwp9YqLuGfvQcHqvGa8jrgU0d
  701.29=LbSVEl2KLbSVEl2KVDZpnwRTtHsez5wMfbgLxKM4
  701.29a:aK6lBQYAaK6lBQYAV+9PK5ggMlUNvigc2vnd4elX
  701.30=hWwbS96ThWwbS96TWOlyc4PfwInJ9BI98rtURVZL
  701.30a:yVwUkWpQyVwUkWpQRY9PLAgGplNDvI8h2dQa9C7W
  701.30b:31+3kNDq31+3kNDqoZ9PbN2GzIM3F/AL5+T88ajj
  701.30c:tRURMWexlWbsAxgWl9cPLc4+nlNNveg3EvQa+J7O
  701.30d:GrEP9bXMGrEP9bXMv19f56EGpWA9FHDkaFTQURc9
  701.31=aK9CQK4IaK9CQK4Ign45KA9RLFoocZzy6bl7xBs8
  701.31a:BoK5ork5OkvSX4aRO+xCxMPRLynqvO2NAHZKxuZk
  701.31b:KNBcXzPpKNBcXzPp0v92vZgGylBNFIw8JAJa+I0W
  701.31c:lT1KjBKQPxqi6PwOg9xgxYE+OO6NSUH8JsnkidR2
  701.31d:L52ArjLtL52ArjLt4T9gxOJGoXhaccV8JinIcBJZ
  701.32=ihV+6qJXihV+6qJX81zolgcDQxvO/j6q/5ZS12Kt
  701.32a:1SJ4dX2jNGMUwSI68+x8xpPUpyM3Fjdq/Rwe0JZk
  701.32b:ig+CfQ1cig+CfQ1c0v9x31JtyllNF9BSaIPLablB
  701.32c:UUKYE3sjUUKYE3sjVG90Dc8GEXDHGjgLa8AeaWZB
  701.33=P2g/eMHGP2g/eMHGdgmDZd7FvuP2yL2n0SGhXwsF
  701.33a:4sQoUoaJlzTEhpcE0RxDxpPUKyM3FL8tJsIU0JZi
  701.33b:UZQijzE+UZQijzE+0aWYVZg+xlENFIWuAAnUFB06
  701.34=30MGXgA830MGXgA8X+v0hanjaNqoPLCBhvp/Jnng
  701.34a:Xf3muBMHXf3muBMH6X9uQ5qdzlD7F1uaSon5J3t9
  701.34b:Sto/9ORuWnEk1qLlq89AxXTCKlD7Hxu3G2VNLIMD
  701.35=ozgl+AEbozgl+AEbsv+x+saDmJFUClb3l5bRvitt
  701.35a:WUyKraAnWUyKraAngC9Yp5aG/veNFMwStUGrj1MK
  701.36=+BwxQZxq+BwxQZxqftpWJm2MtA/bp1u0BG8el0QB
  701.36a:2LZIXHrz2LZIXHrzny9RHxEgolXNFf1LiqKiKa1u
  701.36b:uiGy+yR0uiGy+yR0nQfYWGaOouX2ik4LAdnoKauu
  701.37=aXr+1uv1aXr+1uv1rF1F+wX1L66vHUQQZXpHPp0G
  701.37a:um1e82Odum1e82Od4oHY79Xe/6mEF8f5ahSmiP0I
  701.37b:ZTHONNwXZTHONNwXgw9g9OEEqlMzF8a1+36/jMMQ
  701.37c:pDJahigGpDJahigGru9N+aLGplkNBx03aoi0ZwZ9
  701.38=AThPOcWOAThPOcWOhRJYEdJG6QcEhA4ZgTT08SKV
  701.38a:WZXSV6WrWZXSV6WrgR9UYYDG/lDNcec3ETGr+ssj
  701.38b:rzOR3wNmrzOR3wNmgP91qLtGjlWXWLcS3enrgDZV
  701.38c:P64GLMYGP64GLMYGSG9VteSGVleNwVcVaTnrgjru
  701.38d:buBnI9kybuBnI9kyngXRMc8d7HM3GxX3avFdtNO4
  701.39=yuB+nI99yuB+nI99PtJRCbG1fodCYxcl+EhjSS7+
  701.39a:ID/mjL7LID/mjL7Lvy9RG9UG8/Xavl72m0rqh84e
  701.40=vQ9ykhs+vQ9ykhs+rp7jEXCB58Y1tRsyDbWbCkeK
  701.40a:eyA8UdzseyA8Udzsuw92AyJGxuXXK2fPeFlwUdwj
  701.40b:cNWDLNvWnQmYyVNquy9YpoJd/OXgKhaLaFOw+IZU
  701.40c:5460DML7TpjWcB/USf92x5JGTp7nV+wUaFnaUNrd
  701.40d:RI0J374kj7VJD0fpSO92xLJGTp7vVJwUaFnaUard
  701.40e:hSpjU+xHhSpjU+xHklYO5c83pUD3vxg3aXQpsW7T
  701.40f:C6AGujNQC6AGujNQrm9YxuEgmKt3FqwnaFUHU+Oo
  701.40g:Q2hIG9oYQ2hIG9oYJT9YWRJGMJN3FcwHaF41cPws
  701.40h:j5K88/sVHfG+rDW10X+yxeElvyURFM/7ai8UjUj2
  701.41=jQ7zA93TjQ7zA93TAdmut+EuZ6NEmTgpIbWuwa29
  701.41a:TAcjLAzITAcjLAzIA+QG78w+llMNuCuJEFOb0a08
  701.42=qhQF57P0qhQF57P0leSrjRVMYhIpl7ES7ruDkiL/
  701.42a:Ft9SUEDCkW2/0so2vW9px/7OaVDSFqnNeikw0G7m
  701.42b:IBnqNbltIBnqNbltlc9Y5jJG2lKp+t6YeBAWL0DE
  701.42c:vuMa67q0kGvhspj1t19YTjIcN4tO7fKaaKQdNk7g
  701.43=FuGJTJghFuGJTJgh83oYXYMI5s98t3KKXxJgk62K
  701.43a:9JFcyJUe9JFcyJUebC39NGPdxZHzV2TLOFntda2E
  701.43b:51NGTGvV51NGTGvV6lJ8A5PqTv47+eSQq3h5PR25
  701.43c:JAS/0GTBJAS/0GTBxf9YFBqG/4M3SXGQrzNV1+mp
  701.43d:2zyf0b1t0kA/RiNDS89Jx5JddOXFrMF1waDPsbZE
  701.44=pT8fESnOpT8fESnOjbHkMMTz3a1fkttt7fCqUFwU
  701.44a:qX/tF73XqX/tF73Xc69qpdUGKlNNvCuha8OasI7K
  701.44b:HlTa+rrKIMnE25lMjAfHx8J+Tl3KbxL9ZAoDDTad
  701.44c:Zakc6tQCZakc6tQC/hb2vMpzMGF3FfwBa2nq0pMO
  701.44d:xI+CGvrYSe3kbVLpcWyyxWJ+37DOFeiWHUnqtUsa
  701.45=mS/pJl6AmS/pJl6Al2KOtAMjhMBs1cR6dUxoWFlB
  701.45a:7V6fl81d7V6fl81dx89HJvyGylDcF26VmKAw6Go6
  701.46=hLMQeRzJhLMQeRzJy1nK2Zw0H9rlflqvlRxjYkzu
  701.46a:mIbTMROzmIbTMROz4oHm79je2BmZVlqVa0XmQP0I
  701.47=vQTvSoskvQTvSoskiEvQfV6jQvP7PZXj24R4nfVK
  701.47a:VHJlCbKDVHJlCbKD0w9Q26FG/8X3j8fkaan4KanE
  701.47b:aQnsQha0hy5yrMUIjAfHx8J+Tl3KbxL9ZAxDDTsd
  701.47c:UNTmw46GUNTmw46GXD5FjCspUqXoF0wGAXXzIarR
  701.47d:xiMzZVa+xiMzZVa+eP9QSVidsclKvxt3E66DZs2E
  701.48=wu3rVC+Swu3rVC+SSZnfRuKOHm+tTbRE6vE8kJAZ
  701.48a:o624n/Bco624n/Bc4CxYbEy6MjWIFbWLaF6CUa76
  701.49=pA+eQAGJpA+eQAGJ2z6LMmtyiv2DTNIMt5SEues5
  701.49a:l5Ogmzh3SNX5B2EV2d6cv/yyc4hIF0tLaNJduP75
  701.49b:3YQwfWCf3YQwfWCfCL9Iv5DG4lDNiAt1aMAcuZv5
  701.49c:cMGIM/AxsPnrQzjO2C9cvSyGclMNF0t1a/NhuP75
  701.49d:aqRPLoyPWLtTUgBzqd9cvkyGclH7FotcapJwuPr5
  701.50=wErOw4VzwErOw4VzewthXk0m2VQIwKjFHEIsu/Aw
  701.50a:pW7TSB+VpW7TSB+V059OpdJGF426FC9EJFOb8I4K
  701.50b:RsgkBTlaBO8+5fe3jAfHx8J+Tl3KQxL9ZAoDDTsd
  701.50c:1UdUckJL1UdUckJL/hb2v1pgYGM3Fe9Ba2nq0pMO
  701.50d:EsQV6Q5jM/89WqNHcWyyxWJ+37DOFe9WHEnqtJya
  701.50e:tLUlBK/ZtLUlBK/Zq60P59J+KlEYNgmnwEVw8I4n
  701.51=yZgWqh4KyZgWqh4KtYbELkFenLM3lOaSjBkuOm4B
  701.51a:j3f5StQBuyfeTGwJvR9CxpTGyyM3V505YAHgvUZP
  701.51b:YAtL9w/nYAtL9w/n0vj8Y6a+ylMdFkWgJAVaKr4V
  701.51c:yIPWcRG8yIPWcRG8en9Yx96Gq77RqaNaRtlJ6V40
  701.52=6lXVzPiC6lXVzPiC427ovxJGtQ2UwMbclXnU7iCV
  701.52a:vcNmdttsAS3pqhNd669uxxJGDlDnF5w25Xcg1ivP
  701.53=QBRMBRUdQBRMBRUd1wKK7ZGeh7S29hQ3IMGD4qnF
  701.53a:inF6lsmlH9HHd9MFS+98x9PGzyM3S7w3kqKJoH0I
  701.53b:hVqOtvx4hVqOtvx4++f2/Jiv8eX3xzwfwi6wUH0O
  701.54=VhCEQeztVhCEQeztMJS8q72zBh2wDgILiiNGhaNC
  701.54a:kia9DTeBkia9DTeB6y9+jc2zWlXNTgm5HSrGtpT+
  701.54b:hypmVbqBhypmVbqBz2LID27dmvhj+gvCMi6/Z199
  701.54c:EfkEbHBmEfkEbHBm6y9WFxDzjlXNFgAlNFApt12O
  701.54d:49f7ViSVmUx2CHrNja88S7xzxl7KbN59axoGTZ2C
  701.54e:umTlpBDbumTlpBDbJ39576JzmlXdFg3Qad4QSgsV
  701.55=U6b1uIWSU6b1uIWS0Iz5bIQNpVTmyqOqoCTHQjTU
  701.55a:j38/ULS/j38/ULS/jlzMbItRjV+vvLo/TCv9Q08n
  701.55b:vS6MibGUOfpJBk49gW9ZxIJGslKNGB1kwCSNQ/Zd
  701.55c:DRUOf4S5dm7Kepcg0W98xc8FT7DNXvgI26j8D9Z9
  701.55d:U92rAuRX23MjHtl/UozGxcEFTlD7Yeg3Z3AaDRsd
  701.56=PBBTPv0APBBTPv0AaXSL0crnIl4CyWjjTwAplKJO
  701.56a:EdVmp5tXZnMSuePufo3exczgvlDNFxu3E0OoEate
  701.57=N0AeQdmwN0AeQdmwPhGhY/PFwu+wm/0zUwMUjqwz
  701.57a:lecYHa+BlecYHa+Beh9n7UgGdlKNCIJvKBn/8/Z9
  701.57b:+w9HzWNLCkUzJDXqjAfHS8J+TlMKbxL9HAoDDZsd
  701.57c:qEMHcvk/oIGFGhV9UD7ox1P+TlKS3gRSH0hsDppg
  701.58=GS+iYIr3GS+iYIr3zlVUXlNmlKy0oZ5TEdSD93Y3
  701.58a:6jDPmFSB6jDPmFSBuw92DUJGxhXVK2fteFlwUbwj
  701.58b:ZTkFmyK1lueeYzKTuy9YpoJd/OXgKhaLaFOw+IZU
  701.58c:8/atWqm3Mz7Oqt1iSf92x5JGTp7nV+wUaFnaUNrd
  701.58d:BCqQY40WAiW3nOOrSO92xLJGTp7vVJwUaFnaUard
  701.58e:tM1AcSeDtM1AcSeDeMCO5c8hpUD3vxg3aXBvlWOT
  701.58f:D3vn3YAaD3vn3YAarm9YxuEgxKt3FqwnaFUHU+Oo
  701.58g:VSerZcwWVSerZcwWJT9YWRJGMJN3FcwHaF41cPws
  701.58h:j5K88/sVHfG+rDW10X+yxeElvyURFM/7ai8UjUj2
  701.59=vXGSOSQGvXGSOSQGGgCzWfxq4r7pARPW9zrKLM56
  701.59a:zJjQtU8xzJjQtU8xe+f45LDgQlONIbiWdXMyZP79
  701.59b:adwKJAeMadwKJAeMe6VYpLDWprKyIGiWuDQAZp79
  701.59c:93UGYgeQiAF1VkyxZD9oxlrdZr73rdcGV8DJ6mX9
  701.60=wE2sJwNLwE2sJwNLeN7qMKTnYjimX3bZd4BaPQXv
  701.60a:aX/Gnko8aX/Gnko8Hy9gYeKGLWXbF8cStanrjNjK
  701.60b:Nd6GnodCNd6GnodCgzzEaO7dQvMN+gvCbS6//+zE
  701.60c:Ub8fvrOVUb8fvrOVj6jYkieg9KXVFgA+w5SeQbPg
  701.60d:/ww5/OqW/ww5/OqWa68YmWAYfvmIvPvryWqtn7TS
  701.61=3Ll26xxq3Ll26xxqpAkJl7f2frgsc1hnsKskh8Kb
  701.61a:nwu4gTDonwu4gTDoydpL5bldCUOVFmNdWX8kPuTf
  701.62=7DJr5Q7Y7DJr5Q7Ykp7jEXF7tuYQ5qHyhkTIrkPQ
  701.62a:B/MREkaak/faYfD+5X9jgpJGKlDKvig4jvtdxISz
  701.62b:ZAOu2u2jcyS9JDiOsA9Hx97GTl7FsxL9ZAo0DTsd
  701.63=K/pYTrPbK/pYTrPbdc2QLC8loznW+UWA2+/cx7xN
  701.63a:7NkkXXYY7NkkXXYYm+9QpdXds4X3Dl0n4XnQJ00K
  701.63b:EJFA8LutEJFA8LutH69Q+UJGfh2KFgGLa8AtdCwa
  701.64=+N/6UGdG+N/6UGdG5Sfo3Rf6wpiUX8/S5Goskv0c
  701.64a:AxOkh3BRAxOkh3BRjo4YIKi4/umgj8fwaaJt/Y38
  701.64b:6l31uEVv6l31uEVvgw9g9OEGqlMzF8m1136/3RM7
  701.65=S8WWaWPcS8WWaWPcERf40TWW/HSyw/9QSTJZ5Ou3
  701.65a:Ls8MKaGKLs8MKaGK6o82pZEGx8D6KTr3K5nOjbZg
  701.65b:ZcHTln4eZcHTln4ey49cDl7Gg7DFCRJXZXnOiPu3
  701.66=VqVInGgNVqVInGgNlweGBGpuVzNT1e58Zvgj3vGk
  701.66a:lR0Z1mislR0Z1misHV9hfXJGR2XdJ8waEaHA4W0E
  701.66b:oyzSFX5iAe4/n/CShg98x+7GTOGFejvaZUUhDTDd
  701.67=trHUALF9trHUALF9sMQWYktP/aIIotGu/X6z+E0Q
  701.67a:IEVHQu75IEVHQu756o9gF1EGfLX38y4LZ36HxRZ6
  701.67b:bJKG7H92tQyiMUYEgD9ExLAGTlMN5jJYu8nzD+Z9
  701.67c:SnTUdp2pSnTUdp2phN9Q8X7G1l7F4K6/4t6zHPB/
  701.68=r9qc+i+zr9qc+i+zu1UeXOMyaHhG1izfsFWw3GFi
  701.68a:eY2uM9mleY2uM9ml4yU77qXg2hXdRlhLm0WFKa0I
  701.68b:UdjEKStHUdjEKStHzyVYw3JWphXyGlWeAuWwKK0I
  701.68c:WOFf/pmTWOFf/pmTJ29ux99GK9XuFnaCw04vj+0a
  701.68d:qqJ4+T8VXkVrnusfT69Hxs7GTl3FNe79ZAo0DTBd
  702.1:FrZ8v2KPFrZ8v2KPg+GQN/c+ulrNlf8u/SOp3Glo
  702.1a:h1x3Q6Bfg2gBgTOMko98gfUG9BM3SZyYaXnNlGOD
  702.1b:n3iCccCeT0G35b2Wve9BvwcGGlMNAY/1hyDdZGZ9
  702.1c:LCLUJ7455BcsJqS6vT9BFjDGqlDlF8a/aKuD+qZe
  702.1d:0Qgvjs9c0Qgvjs9cQP9s+e9GMdFbX/VQwXn0cGZw
  702.2=ubmt/dDmubmt/dDm1a7NstZo98hbRPtAZpunJcaN
  702.2a:6ik2HCL16ik2HCL166qqEmJo9hhIGPmW/pjn/6cE
  702.2b:I12rsiKpjnmEoPu1qy9BxJDGxyXKIj1iT3in+XdO
  702.2c:ID88HDlOID88HDlOvy8515JXHlXNB81Zamnn14uL
  702.2d:TjSzpp4WTjSzpp4Wvr48M/FJ6Ck3GftF1p3nN+0v
  702.2e:l1ickTqfl1ickTqf/DC2188gzGCVxfwBa2nnk+nW
  702.2f:Y0rbjduqY0rbjduqaVJP7G/+rlhNGJtjopBnY+59
  702.3=YRhYPVe5YRhYPVe5HX+W3xpEZu6IPOA8glPS//nt
  702.3a:w3jDLX25w3jDLX25r6+5ExJW0hhqG4mWjKjwj6TE
  702.3b:THJnFfJpTHJnFfJpvyjYmxpoGpXZCMANp2mUP6TV
  702.3c:g1oA4QCSg1oA4QCSaVWP7Gd+vlXNUJAjowAulXRl
  702.4=8C/we9ps8C/we9psHpWYyMW7vd6mQltrWEXHZkM3
  702.4a:PCpt0Hi1E/wHC/Izm69KxYJG5yhRGBErY/mwgGKE
  702.4b:HyBc7vurP78oFIezvz9dLQmd+lXNFxwbUNnni/Lo
  702.4c:kDINYxrBkDINYxrBKybHEYPV/BXmxlwYSNuH8TG3
  702.4d:I92AJjJWI92AJjJWuybdLYmoyFX7VgwLSNn58/wN
  702.4e:X8NdiwhGX8NdiwhGaVWP7Gd+vlXNYJ0joEAulXR3
  702.5=zn149pKCzn149pKCNuMquUSpFs4JpLUSXwC9+Mgg
  702.5a:k0XJM6OKk0XJM6OKwEMnuLJPjh93F40/SiPwcfBE
  702.5b:0RaqBuzmaluugq2s+54Vx1RgtyPR07/o6DBBxvUm
  702.5c:riUiYjZ/riUiYjZ/C+92QkzGtAGNVhdDaKYfdZFr
  702.5d:jf5s0l6gjf5s0l6gtK9YuygGtE/5Z5L5XgnSPjGF
  702.6=Zb/gUE4HZb/gUE4Htk4Yyh87JbKBLLkQPWzFA9kx
  702.6a:8HJU3jt48HJU3jt4poo+J7o+GlXNlTApw0I05mla
  702.6b:UNwTVF/7mNoeI37ow5qAx1eIiyPTa7/76cWrxyH2
  702.6c:Qa6UNDQvQa6UNDQvtK9b5+kGNMX2ZK1RDkUC0D59
  702.6d:K7LCDlWzK7LCDlWzjFD2y5A+rljNVLwda81VPVFm
  702.6e:mJup38F4mJup38F4go9LLuoGslXKw+mpwFVw5mqo
  702.7=m1/fhTaLm1/fhTaLHY/0szWMvFw79vtVsESLwLK8
  702.7a:QQU7oq+2xoSlTyEgm69KxYJG5FhRGBErY/mwwGKE
  702.7b:zn9jfLnMqHL/iF/gvz9dLQmd+lXNFxwbUNnni/LB
  702.7c:uf+m8BJyuf+m8BJyuy9YLYmGvFX7YZweVNV58TR0
  702.7d:eCE2SnqFeCE2SnqFaVJP7Gd+vlXNYJ0joESulXR8
  702.8=3ZB4ifCY3ZB4ifCYG2XHxsiPweWLjaERHDjHWffY
  702.8a:gQDFcLKQgQDFcLKQ4692UcfjItM3JNuLxPgw1fZE
  702.8b:+gu6BiIv+gu6BiIvaVJP7Gd+rl2N8J0joaBSWff9
  702.9=GHXN9Pl4GHXN9Pl4BwMOnQEdd/WFYNes73d0gO8A
  702.9a:cN2EJzKXcN2EJzKXp6owEjJ2mQM3GlG7mo70KWqG
  702.9b:v5FyJ08RHYPrmKX8eyjYxtMrt8XzFLKH/wucPZDn
  702.9c:wbtvYaUowbtvYaUoaVJP7G6+vlXNUb0jo0AulXRl
  702.10=qikV4DCLqikV4DCL7V27ZzjhwyGbvgHfemP2KIBw
  702.10a:R3sWBUjRR3sWBUjRrV25EzJ00yhqG4mWj1jwj6BE
  702.10b:XOPxloeFSUsZjLuC/VoY2XubgyXhKMwY3DQLQq7d
  702.10c:wDbZdjcv+xLeBaegKW9YNXubIZX2FRICaDQ0tq7d
  702.10d:fpDo/QKAfpDo/QKAaVJT7Gd+vlXNUJijo0AulXv0
  702.11=dNguUm8ldNguUm8l24qjfwmf1C9terr6QUr0Mz2N
  702.11a:ODAHP/0PODAHP/0P26qgEmJW0hhqG4mWj1Owj6TE
  702.11b:vF+OygkFvF+OygkF6ojY5BO+JvKN5Pvdwt8Vv6q8
  702.11c:1embkU7A1embkU7A6ljY5BO+Jl2N5PILDt8VkaTJ
  702.11d:vcNRmiMzvcNRmiMzgojY+kJ+Jvhth4v/wt8wvFX8
  702.11e:Cy+jKTmgCy+jKTmgvy9Yh5Tdc9X3n5/q1F6JUElo
  702.11f:wgBzvpbCwgBzvpbCAhiJS5jGsimRFo5fzf8t+rnH
  702.11g:/E27Gkum/E27Gkum6oBWSkjls4mYF25k1fBw+4wE
  702.11h:FdyStu+6FdyStu+6gVWP7Gd+Sl2NUJmjoWA0EX3h
  702.12=rILG/Xh3rILG/Xh32NYUxAOv5iHwVZZnBi7Iz81Y
  702.12a:3o775ow13o775ow1r6/5EmJEXhhwG4mWj1jwj6TE
  702.12b:jTu8bbmAbH9PbViq1X9YxBoGHyURZYXKtdqcxXdY
  702.12c:ugFUiv0hugFUiv0haVWPeGd+vl2NOJvjoeylEX3t
  702.13=K+0/EEDYK+0/EEDYCz81k993pkazEx3patT7nCJ8
  702.13a:hvU9ujgthvU9ujgtC6oNEjJ2mQM3GCGpmoF0KWq8
  702.13b:NldoUejK0bpPS7AGPy9YxB+GAyXzFPlHcSucPZD8
  702.13c:fyaUJw81fyaUJw81aVJE7Gd+jlXNUJ0jo0AulXR8
  702.14=NbKcPzm2NbKcPzm2Rk0nVBmdKaTI8L9GLJ8Jhn4Q
  702.14a:BuJw5nWxBuJw5nWxzp98i5XlZlNNKemI9S5wk+jE
  702.14b:IBi9LjlPIBi9LjlPP6oNEjJ2mQM3Ge97mo80KWqD
  702.14c:2BUhdwWNCdR0r+Kpe5ZYuY19/yXxFOgHx5gFWaDt
  702.14d:CZTanD+qjB1kKjKz6c4Y18zf24DEbXci1b8U6fcz
  702.14e:zDAIWu7wzDAIWu7wgVJP7Gd+vlXNUJ9jo08ulXRl
  702.15=LFNzQfNsLFNzQfNsg81RMnHzcYl/o5qim73BJhnt
  702.15a:ewZdBnBvewZdBnBv7655nmJWchhqG4mWj1jwjpnE
  702.15b:vOdGZ4LedPZgpNCBvk9axy0GtySuLawLaanBc2nE
  702.15c:27aqEq1T27aqEq1T/DC2188gzGCVxfwBa2nNk+nW
  702.15d:QUFcS5WUQUFcS5WUvrPfMUFJ6Ck3QfKFV53dN+0d
  702.15e:NgbCP7dXFUwtNqH4YIAajcEWoXLe6IgnaBTdgNb0
  702.15f:PJreoo1APJreoo1AaVJP7Gd+rl2NGJ0jozBS4+n9
  702.16=NgOzzEiKNgOzzEiKmLaqBo01KI24szTH3b67okBa
  702.16a:rQCyLc4gCIytQlZAUX9nF5sColfcZXaOaFCwUD+9
  702.16b:fWhyQn11fWhyQn11vTFYCkqZi+2RVolACVTVP7jw
  702.16c:B8qk13h4DZFsrPgpvy9YTkvdBypRZYIiCsQSTX7/
  702.16d:Xs57NyAuGObuJ9Hwzy9Yx6kdD62gZYlNCSi7TXdE
  702.16e:qJJadc/0qJJadc/0v69O95Jdxh4uVBpACSnV+FIh
  702.16f:hp16SHJ9hp16SHJ9vQ9YHQqdR+dLVSl+CSXVPZFE
  702.16g:ZafiYaLpZafiYaLpFhmJS5jssi+RFoLB3f8tMrnH
  702.16h:0G2D4DXr0G2D4DXr6oBWSkjls4BYF25k3fBw+4wE
  702.16i:98nvj5pg98nvj5pg6kdPSkjl9lDNFo5c3eoY+4nI
  702.16j:4y8s9VLQ4y8s9VLQg69YC6JlDoewZgI9KtCwN+s/
  702.16k:mXDAAOkTmXDAAOkTgY9YC6Jl/v4eZgL9HDCwU+Q/
  702.16m:fnItaOKbfnItaOKbaVWP+Gq+SlhNhJ0joWUtEX3w
  702.16n:UnRNyXnJUnRNyXnJB19YTWvG/lXbFJaFaQjl+X7/
  702.16p:VSUTa+WqVSUTa+WqNX9YTZvGdaX7FuI3PQQ5+XvD
  702.17=eSKV7Ve8eSKV7Ve8JY76GbkZYKp1vaSJGZQNz0o4
  702.17a:7D6pmUfd7D6pmUfdr675E6JZ0hhqG4mWjZjwj6TE
  702.17b:EMezSPNbX0eVmF4RvyjYxBMrtyXzFolH/BucPZDS
  702.17c:NkAE78YINkAE78YIaVJP7Gd+vlXNUJ0jo0AulXRl
  702.18=+F7aK9t8+F7aK9t8PVAry8hvgct9QdTKslqHCoj9
  702.18a:1/9owKZx1/9owKZxLoOY5BJ+JlhNG4mWwt8wv6qE
  702.18b:9Ksopr1R9Ksopr1RaVWP7Gm+Sl2NUJ0joWqtEX3h
  702.19=S+6c37GrS+6c37Gr9Lyd/ij+bdoXh8SlcA4aFJsL
  702.19a:PGwFy70bzzGoMXdpvy9KxQvGQyX3EBEiY/rwczwb
  702.19b:ZMkIt2FJMQ/t9qcKnP9TLQgEplX7FxPhcDrdNUOb
  702.19c:FUeZR5GDHXvncFX6gP9KxQ13TlXNFxPisDrrEUvb
  702.19d:6+6GKetM6+6GKetMzuf2LQJdphX3FSwRaDrL8Vlb
  702.19e:GGixi+FOeL2x0qnqUy92xQXdxsXuFSwLaOrqPWZ1
  702.19f:I4kEM6inI4kEM6iney92LQ13BlXnFMeWa3ng180b
  702.19g:QngLv4B/QngLv4B/aVJPTo4+vlXNUJ7jo32UlX5m
  702.20=NRyzJA9zNRyzJA9zojjuzNl9lLnlVWQxTyFRp9xS
  702.20a:RDMat23pRDMat23pm69KsLJGuEhRE4Eb/XmwNOxE
  702.20b:fWqej3ErssBrZpTqv24YxQXr9yoqwSBb/XnxxVD2
  702.20c:Ygo6NfN5Ygo6NfN5aVJP7Gd+7lXNBJQjo0AulXxl
  702.21=2ZRt2UCW2ZRt2UCW4oGfWLHxG7BxehpEsGNOs13s
  702.21a:Z/kI5NnhZ/kI5NnhCo91hR2ROOeNX8u/ww8wHWku
  702.21b:9LDsM0zj9LDsM0zjpfEBTcIbD8MRFkgFVvQ0tj79
  702.22=qitnQ1+oqitnQ1+oOTWMbRmqVmdYV63vvmYLl78r
  702.22a:sOEeWE++sOEeWE++M69KEYJG0hhRG43PYHmwjoKE
  702.22b:xZ6wghoexZ6wghoevhC76uJ+dlMNKKAqaXnwlMi8
  702.22c:Oe18Y3Yo81J+45spe89YxQvGKlXCGE3bGDSttBZb
  702.22d:NyUA34elNyUA34eljVj8nQL5x6Mv2MdFpOGKRZcV
  702.22e:Sw2osZiPSw2osZiPgAj8lQL/wl4nLS3FaFGg1OAb
  702.22f:21m2A0y421m2A0y46p9q6QJG9hX3GfUE5DtCPEkb
  702.22g:ZR4InsarZR4InsarDXjYnQ0RNEWcMS3FbXyqgVZZ
  702.22h:aDBMriAIA8ZuNgGc6y9+GQQG/6XwBSlEapcSlZvb
  702.22i:dcQDG6OJdcQDG6OJCwST/ez+RlDNIaa/aXnPc+Ou
  702.22j:NGFFKgho5W/YG/OVUn9qxQW2TQXtFs/Ua3nttROb
  702.22k:lqQrTGME+2BYFtj3Un9+x5W2TQXtFs/Ua3nttRSX
  702.22m:bHTM8ubJbHTM8ubJgVrP7G4+vlXNUJ3jo0TzlX5j
  702.23=+W7PBDYg+W7PBDYgH1hNHY8qNjxduAg3fnMeNSWa
  702.23a:FVNotkQDH2XhI0FB6oZ+xwJiROXNGGmHwqGwqZDU
  702.23b:szKQAlnwszKQAlnw56fY3MJUYOh9WSEHjMf0bPuX
  702.23c:uFKuei45uFKuei456yCPRM1+GlXN8J4ja8UABlFS
  702.24=df01N8fedf01N8feDMynKIM8ACzVufls3FA0+2LP
  702.24a:SggBRrcYoLTkJmQP0o9ryXE01OmNSZuJaqO0+/0R
  702.24b:xhFxjjAaK0h0cxDY6h9kac1GBlpN5JijaKQ0+qFO
  702.25=w2c17tmLw2c17tmLouRsSFmEEvQE6uC5fRNQCdhP
  702.25a:W5fh7IGnJvKgiDDVey9+x9PG5OXwVG3HwqkwNZDB
  702.25b:HYAeRkMZHYAeRkMZ6yCPR/1+GlXN8JMja8UAC0FS
  702.26=71NruT0d71NruT0dn+hNDLWFdYKPt3oQ7zW+kqLa
  702.26a:E9wv6FhGE9wv6FhGgX9KIFPG+lGN2sEraZ7we8KE
  702.26b:ONwkjKxmsg7pYyYHJX9YxIBGhyoEKhw2SMnq3+lo
  702.26c:dPS05ixQdPS05ixQHQbsLL9PBb2djhwBaZnt5Dlo
  702.26d:+rLJi1AD+rLJi1ADRE9Y1FmGFIABF5wQwZhd7Xko
  702.26e:TdeTMCjpTdeTMCjpCp9KW59FyleNEpEra8nH3rZu
  702.26f:I14gTcb/AXEUo+TGv69gxwGOUvpq6AeHmZAe3VZu
  702.26g:38Rn19ng38Rn19ngzE9Y2DA+Kl2Nzp7VwDYtbIvw
  702.26h:18QvboAl18QvboAlq2pgvKNRXGG/z8c4a17ll+O9
  702.26i:8h4Id03mcId3gKVzY+9Bwz8GWyp3FAV4a1gdE+Yy
  702.26j:y1cZB0Smy1cZB0SmJa9YO8VGML23Hj04S14cw+gy
  702.26k:yLIo4JBDpX19oT3dHXxgxgkXSyoYLpoLwend1PVW
  702.26m:uJ7VAv6fuJ7VAv6fkh9Y6GXGFZf3lzJQaXQTlV7u
  702.26n:TLzKmpIFp7syS3/4Yy9gpmPdSl2NFvo6a8+G3XZH
  702.26p:faj0w++Lfaj0w++LaV9P7Gd+vlaNUJ0jozytEX3Y
  702.27=HIP2NDZeHIP2NDZe2wjBB2A/FyzJpyPEC2yLjsQ0
  702.27a:bmteRdUXkkkSHTvhIA928XAGqvWNjZwLq3e7Vb59
  702.28=wrVuTAsvwrVuTAsvO5YrYEkGwdL/0J1ZPK84Se3g
  702.28a:J6/+xfhOJ6/+xfhOA6oNEjJ2wQM3z4xSmo20Keqg
  702.28b:+XctjYBdD48Gvtm1XyLYxBXrC2XzFolH/vPhYeDG
  702.28c:L+dBXaN2L+dBXaN2aVLP7Gd+vlXNUJ1jo0Aule8l
  702.29=K8xQKCyEK8xQKCyEZ4CQTFpoPKLtwnJsakkwAxHl
  702.29a:Ax00427DAx00427DId9AuCJGDsM3IejFwFT0UmDE
  702.29b:ramQXp4WramQXp4WRJ9V78JyW7DjFeqOSW/Dr+EE
  702.29c:16kb/SIX16kb/SIXJg985bUdMlyNufk1a8DdzCvE
  702.29d:CA5tqxN4CA5tqxN4J69R/xJdMhyVG0b1gFDsUPvE
  702.29e:rZprCBO/rZprCBO/gdZZM5W+hlhcv0QdvSVw+mpy
  702.29f:G2WQOvlmG2WQOvlm/a92h7LGMlpNlZ1QIFhmUE+5
  702.30=dvRnNChGdvRnNChGgt1Pf04fFmLdy58GJaCrrCHb
  702.30a:RCplGBJ5RCplGBJ52o5r1wEeTOmdn+gEavMw+rWV
  702.30b://4WGg0C//4WGg0Cexk2SVzd0cDKKSw4K4nkZj7E
  702.31=c0KPU1V3c0KPU1V3zDcjhHDeUJeRx6P2FveJLrvD
  702.31a:OmnpSWzoOmnpSWzoz6oNEjJ2UQM3GCP7mo20KW5D
  702.31b:ry73Pd+FiEekyTbleylYxtXYE8XzxLPHlwPVPZDD
  702.31c:6njYE/ql6njYE/qlaVJP7Gv+vlXNnJPjo08ulXRD
  702.32=6J+8WYEa6J+8WYEa1wvfTvUY5MJkh4AqEQvj1fJx
  702.32a:Nw5ZfAxkNw5ZfAxkvo9Y7jAGHl/NFpuLavSwvGjS
  702.33=BgL/TPz7BgL/TPz7ojsUKbGp2v04HxkmWbtSdFM+
  702.33a:yct8Sc7xUb7RcznJI69KNrJGevW3FQcLw3ew1aZ9
  702.33b:sGyF5EpdsGyF5Epd4Vs7+9d7h62wF5p6FhZYgy09
  702.33c:BfBtRlzfBfBtRlzfg65fD5hHwvMN8bcLw3ew5aZ9
  702.33d:xWz4RqXbEXCSr45h8N98x/Y8wlSnq8cGA3Sg13ZB
  702.33e:1QQv4angbbuZqWnEHC98xV9dwyfKrx23a8D+a+z9
  702.33f:HeB0f8wpHeB0f8wppc920rCddlDNi0w3A34eURgq
  702.33g:uDChLK2oHXwIGNCEgf9DD5JfelWNiZw3a+30Z9WE
  702.33h:JzkyXC9yJzkyXC9yvV9KYwJGmvW3F4uLa0Cws2Z9
  702.34=FCvNajTiFCvNajTiTCBkVK6c7QYLBSpCccClOSWI
  702.34a:ckMGiUt2fSViQ1zMI29h8XrGmvDNKcdLKHWP18Z7
  702.35=Pqqgu+mOPqqgu+mOzmLUri5+5ZUbl1G7d7UHfoGJ
  702.35a:vkG5UzZ+vkG5UzZ+I69Y5ZwGKObNKTwWKs7w8GZE
  702.35b:X2A9AlgJq1/zhUG3S2t2NrP9T3nRFZwvcHW7vOrq
  702.35c:Eg8RDrUqdMav94FNTw9YWRpGyOuZFfpWmP7dqEp4
  702.36=PYhdpchnPYhdpchnLnBanOvBgU2abwkyoALLovOb
  702.36a:UugG3kg4UugG3kg4CnoNEjJ21QM3GCG7mo20KWqG
  702.36b:PEeF9Ie50CA/ltylvyjYxBManOXzFolHc2ucPZDo
  702.36c:G8sFfSHdG8sFfSHdanJP7Gv+XlXNUJdjo0AulXRl
  702.37=z3PWFItKz3PWFItKbiu0i38UZ5RGDkZtt7IGUx7a
  702.37a:hTg449sI4be/VG3S0X9xxUfGjvXXKOwLK3cwtdZE
  702.37b:ht70supYht70supYgog28XWbmvXXKOuLK3OwIdZP
  702.37c:dkFVba6PKIGqwQREST92xUIbzlXX5Qf/K1b/Udr7
  702.37d:hhS8WnQthhS8WnQt0m6YpdRbv4sXg9qLVFnJUalx
  702.37e:CR2OXYflwvFOyNZgSD9Ypo0bZZY7Khg4wF6wMIIf
  702.37f:BfcZzkOPBfcZzkOPxu9NhaLGZl2k4x03adi/ZvZJ
  702.37g:fUD3xocgXpTOeJkB0Xajxepbvy8RFtqGan80jx1x
  702.38=6+aawzb66+aawzb6MtHmdSb3jEaKlJQG/EKN+Bvc
  702.38a:XQ7e+AQkXQ7e+AQkeo8Y5c+OZ8XNJpcOwvawPI9E
  702.38b:5ADGyi+E5ADGyi+E6ytPP2z+GlXNmJ4ja3AlyZFS
  702.39=MN886lI9MN886lI9uwtMqS5OT4GjjXh5Im+s/R4z
  702.39a:OzTPw/FeOzTPw/FeW69chDJdLOXM8ovLLw+wjaZz
  702.39b:qfW3KRyxqfW3KRyx6yCPHM1+GlXN8Jhja8+A/lFz
  702.40=IeaPhTxBIeaPhTxBskJg2AEgaHJ8OlyUi0echRRF
  702.40a:JnDgFYTcJnDgFYTcgo9f75JG8OWNElcLaCewGaZ3
  702.40b:C1ghowlHC1ghowlH6eCPRL1+Ul3N8Jcja8UAhlFS
  702.41=dnsMgtPZdnsMgtPZcx+jJ0YiWPxBJDeC4W03YI6q
  702.41a:YmEFcOc7YmEFcOc7Io9Vn9cGIhWxJQcLwgewHaW3
  702.41b:i9Nk+CDzi9Nk+CDzNedPaLY+UlMNJJcja8AfklF/
  702.42=+Zt4YyUt+Zt4YyUt1YDAn9A5hC7+WCAHC10iwS8+
  702.42a:j91pzpEwznr+J4a/IA9vxrEG/lWNFHcLa+Aw1ar9
  702.42b:h/pfG0azh/pfG0azg1fV8XI+1lWN2QcwauI8k8RO
  702.43=+6eumDey+6eumDeyNjOILaN0FViyxsqrO7Xlj83F
  702.43a:2t0iA2UE2t0iA2UE6oforPJeAOXCFCuLw0ObvaZE
  702.43b:fll3pdUAfll3pdUA6ytvP2z+GlXNmJ4ja3Al6ZFS
  702.44=U/5lpP7IU/5lpP7InkYRMH+kvgHglTjjNbCJLXFs
  702.44a:6/jpBaaN6/jpBaaNeo9AM5JGWlXN1CHTaFOw1S0E
  702.44b:ybFKlxtLybFKlxtLeXl2ErJHZGdn5ZwkaH6jiSN9
  702.44c:d8VlY6x/BS2xZ5xg/knYiFJG8ZXRxkytaonwaI4u
  702.44d:xSMbpYDAxSMbpYDA6ObPP2z+GlDNmJGja3Kll+FS
  702.45=gZ02VnHbgZ02VnHbAwOmD5A/tMoZSYDS8NfZzErD
  702.45a:/A1YbeQUrjShPtA35wD4xwJiROXNGGmHwqGwhZDB
  702.45b:nnJZVBs3nnJZVBs36yCPRM1tGlXN8J4ja8UAB/FS
  702.46=vF66gC18vF66gC184jw2WxCKxvMXvIVuP6S/MUxR
  702.46a:1EIZpkOa1EIZpkOavofoc6JZDOOCwZmLw0nw4/Y9
  702.46b:XKdRONpfXKdRONpf6O3PRM1+fl3N8Jtja8UAMlFS
  702.47=ToaoodAvToaoodAvyrm8eNOCL6pq1L85vT+EBrE3
  702.47a:ieTcYxFtanj56RqiZD9fN6JGVlMNFDcLaFnwU2Z9
  702.47b:jMPY5M56jMPY5M56gV97j5TGdlDN42dLa3p//R7P
  702.47c:xz/49F0EBpqquw9Fgm97x5TGwlWTKmck+FUwUVyY
  702.47d:PqH7SIRHRAjyoStc1e9YxczG5lDNsQwyantXE2uI
  702.47e:mjsE/0KXmjsE/0KXH9tgH5syAbW9Y7AlsX139/ix
  702.48=VO9HGAG1VO9HGAG1Uf4wMciDtJj2uaLsi5FqpwrP
  702.48a:MMdnxog2MMdnxog2ID9Y7c9jmvc3K4i/aAewFaZ9
  702.48b:dpKXqZQNmqebvz1mh498xLTGUZHRFviLH3nxJafl
  702.48c:sBuJYrnI1eur/zGvgp98x56GRlWNKXifXXVzFxxC
  702.49=UNGg1uVAUNGg1uVApzgbakC/ZJJBOcXE59wHkr6/
  702.49a:6INmuATy6INmuATyId9AuQJGvQXyFlwLw0d/4mFb
  702.49b:ChIfOOInChIfOOIn5QDgAcJvphZEG8ZMgQo0t1SO
  702.49c:ATJB70xrATJB70xrvV92sQwGz6XvSSwm0On0cDKM
  702.49d:H9kHVItdH9kHVItdgd92MQJGvlXNFlwLw/Vw4mFb
  702.50=PP2ODQyQPP2ODQyQTNwMS2bvfHl5lew3QfIK2CMu
  702.50a:7fHsAN8OshbY7PnAg+xhxKTdKOWNFTbAavctkCZ3
  702.50b:gHTK5O4sgHTK5O4sz9jYOLA3ylmNZQcyVDbr3CtV
  702.51=DJ3jdidGDJ3jdidG0Cu23YokxKNGv6WKcnAt51KY
  702.51a:SADz5kReSADz5kReIo9YFLEGIlXNIQikwoeTFRZ3
  702.51b:w9T5y+uROZ2Z3JrlgxBYEvKHmlWNFQi8HHLXxRN9
  702.51c:Bl+F8heYBl+F8heYwr9jBLBdKhXRIsJ/w3nkFI43
  702.51d:6Rl7GJMm6Rl7GJMmaVKP7Gd+vl2NGJcjowwt4XI+
  702.52=IS6QDtTFIS6QDtTFhcF+VpFcmU+UnMWT0ukm4GAh
  702.52a:2p9EEUYG2p9EEUYGIR9A5XJd0bOUvAgGaF6w4/ZE
  702.52b:kJuVQ6x7kJuVQ6x7vJEY55fialONvblEwgQwUI7n
  702.53=bg9j7POXbg9j7POXzqfD9iMUwUc9aSYiBXpmk872
  702.53a:WSbK3XtnWSbK3XtnId9Ao5pGhQMIveWWwFW0Uml9
  702.53b:f1VkK8SNf1VkK8SNRJ9VW8MyW7DjFQqGSW/Dr+EE
  702.54=ue1GTMXiue1GTMXijFzyU6KkPDgIa1WieH2bM88q
  702.54a:s30AjRTPs30AjRTPvoHv792ezhMuI0mWaqGwlP0E
  702.54b:8XB1UGlQ8XB1UGlQvoFIFDJE3l/NIpidwBGwvb0E
  702.54c:jSLCv3c8jSLCv3c8NO5Pl6B+GlMN8J7jazXhlQFS
  702.55=HtqRjWPAHtqRjWPA0mCYhznA3/ymyNl0+2qsHCqR
  702.55a:xmHsoMZsxmHsoMZs9of2pLPS0OX3ucqGw6Iseew8
  702.55b:JZD9pEI5JZD9pEI5Cy9Dq/aGtlXt61l9FjMswDRu
  702.55c:aNOgzmN0aNOgzmN0vu98ky9GDlXNvfsNciMsp57k
  702.56=bNK6HfgQbNK6HfgQXK2QTmCF1R1CJvpsK44WnvEQ
  702.56a:v17LnKxCPY6TpixhgD927XAGWOWNFFwLa8ew82Z9
  702.56b:LVc6IDScLVc6IDScNgiPyXJ+1lhNFJcRa8Q0PAFS
  702.57=S+3u4p5AS+3u4p5AFIhk2Ete3/QuqMNEyDFvS/Xv
  702.57a:/o/5yYxk/o/5yYxk2k95lucGblhNremEjnywPhwE
  702.57b:YpsbYYnDYpsbYYnDgT9gbmINplNbFXzEEYQ0g/7q
  702.58=7pjwk/0q7pjwk/0q8KFyjLvcGVeDtJMT+gX/r5Q0
  702.58a:wzbC6lzFwzbC6lzFvo9m7PIGvOXCFCuLaBObvaZE
  702.58b:tqCLp/WPtqCLp/WP6OtPP7z+slDNmJEja3Aly5FS
  702.59=z/lIN1TGz/lIN1TG14TOo3XAic1bASm42t4FZfwr
  702.59a:1C92pQ7t1C92pQ7tIy9AuXjGIOXCGZm/a3nw4/Zc
  702.60=MKqrzJTYMKqrzJTY/fNeSQ/fDiCouCUavX/XSLVs
  702.60a:i0AAs351i0AAs351IV9A55fGaOCNRCB3aBQw4I73
  702.60b:Mr7GefvZMr7GefvZ6e7PRL1+Ul3N8Jcja8UJSlFS
  702.61=v9hLvxuBv9hLvxuBUR9HP5r2xJs/r0w5zZBqbP3v
  702.61a:n0f6Up0dn0f6Up0dI99A7LJGIhWr2QwrGZew1Ph3
  702.61b:fSkM8VgPfSkM8VgPv7X26LJm2hGK5QwrHZYXTWZM
  702.61c:f/HC4HLPf/HC4HLPaVKP7Gd+vl2NUJwjoZwSbXI+
  702.62=jEBwij/SjEBwij/S8xwFprap0VHY4c8RUMtHExxI
  702.62a:7ZVWTSMj7ZVWTSMjgG9r7JEGmvXNKGwLK6Mw8GZE
  702.62b:73QvV3fH73QvV3fHLGo8zcJZAhhKFfu2aFOdU2WO
  702.62c:Ai2ToU3lAi2ToU3lvX91d5oGypQcGz1LaFnoUWGs
  702.62d:koxaVzwIZkJDsAjdw1C2Nrr+TlMNFZwvcHE7lPyI
  702.63=PJEwTtrtPJEwTtrtk4Y0i5XnG145GcC41+zLDGR3
  702.63a:xRpfzoENxRpfzoENvo9raJEGvlmNFpudavOwvG1O
  702.63b:q4N2dvfMq4N2dvfMeofr7JE+vlmNFcudf2OL+8JO
  702.63c:1wb4b43B1wb4b43B6OVPP7X+flCNmJRja3ALPZFS
  702.64=1/AkgC7U1/AkgC7UUlSDja9gjSdmkmCn9uz8Wd+V
  702.64a:1hWYiKeG1hWYiKeGp695j6JHDlXNGNmWa8nwRPTE
  702.64b:upTlCC73upTlCC736J2R1ccBoODu8a3e/WnwulG0
  702.64c:jTc/WYPrjTc/WYPrNO5vkhB2GlMN8J7jaXOXl+FS
  702.65=Y6nmk8UJY6nmk8UJtoE6Mwy7uSwU8wPFviUHaxRC
  702.65a:xBGloZzyxBGloZzyvooRow1+plJNtewLw0205mZE
  702.65b:LNfVpn93wjE96gpmgfjYmBw+4l2NVgJ/aPBsPow9
  702.66=5YgCs9T95YgCs9T9qfV44T8dUWjEebJA+qhDvN51
  702.66a:pOqs81jCpOqs81jCIo98FLEGIhWCGeiLwFewURZ3
  702.66b:zDOBf6rRzDOBf6rRgxVYEvKHmlWNFQiyFHLXxEN9
  702.66c:LgpcV3pZLgpcV3pZaVVP7Gd+vljNUJcjo3w0GXId
  702.67=HDRlItNKHDRlItNKzSC2lIuB5A9PRN3aUB4DArKi
  702.67a:/VNKRXEm/VNKRXEmZdou57o+5lbNCe3pEMnIRml6
  702.67b:qm9zzQUPy5YinJRrw5qAx1vIZyPTO7/76cBixsuv
  702.67c:eMywtrhCeMywtrhCa+D2R5bU5ljNVJwja81VPVFX
  702.68=BJyPL4pEBJyPL4pEaD6GNdrurV3ckY4fNH4Fy7a2
  702.68a:kpxAJZ8EkpxAJZ8EEfDYjQXi/OXNFGmgwqHwDZzB
  702.68b:WLVA8+F9WLVA8+F96yCPRM1+GlXN8J4ja8UFClFS
  702.69=xLKm2AxTxLKm2AxTZhysi1rWm/36fxvGWdplmvBu
  702.69a:9LXuZwuk9LXuZwukgo9o75JG8OWN8+cLa0ewGaZU
  702.69b:qcRg4ERpqcRg4ERp6eCPRL1+Ul3N8Jcja8UAZlFS
  702.70=u9/rh9rDu9/rh9rDS0haidBZ4wFGjXex0inNdlaX
  702.70a:AeLaFJlTlPw2UCogt69Gx/JGjOXRGXm+wEnpgOaB
  702.70b:glUXthpqglUXthpq6yCPRM1+GlXN8X4ja8UDBlFS
  702.71=eP521TG0eP521TG0k4crWQXgkJkhsu6ejfC/N+c7
  702.71a:2aC/SKLO2aC/SKLOvojZ15W2m2X3v5WFw0W0Zml9
  702.72=opXdmd39opXdmd39Hcq31cXuZnX+Tm7PPbJEJ/VW
  702.72a:/AJeGwfd/AJeGwfdHofg16AeTWp3FUwLwPOt4+fQ
  702.72b:W4lW2uVU+1u65JTrZQq8xEoR/yMFrbn/m8IOJuhO
  702.72c:4b+pDoHh4b+pDoHhCMSV1HJ+8lUNJEP9aiU06+w3
  702.73=W1hb4u25W1hb4u257EcvSoSlXN0JegNSs6CJdO9r
  702.73a:nFF/Pq7VmYeC5Vdluzx8x8y/WyXhp6ocw6vwv+b9
  702.74=C6pJyBZsC6pJyBZsR955a09IP40vxB7phSj/CYW4
  702.74a:onmhaYzollc3mBamvo92UXTGjObCKydLKHWd18ZE
  702.75=DuYJYyh+DuYJYyh+a/TIEolzyppXCq6FG085mdlw
  702.75a:2Dy5s9s82Dy5s9s80o9x5igGvODNviJhwvMw4JZQ
  702.75b:+PDnrRLX+PDnrRLXXokuSVudHlNXFha3wwFgZxWN
  702.76=jJCb+g8qjJCb+g8qEKDOEdeF9Br1oEMtmSddlgWU
  702.76a:b1J0hKnQWAj6EJcEIj92NcEGHlXdKXdLaHewpRZ3
  702.77=9diRBr689diRBr68OHJM3VnF883418dLfj9Xg2ol
  702.77a:yKgcjAMmyKgcjAMmId9Au9JGIQX3Ne5Fw0I01m0I
  702.77b:r3t3duhhr3t3duhhR49V78JyK7DjFQqwSW/Dr+EE
  702.78=K3PhyvmtK3PhyvmtJEM05JOh18CBclbvwLOPHqTW
  702.78a:jesAGxuEUgNMmRYoID92jX+GVOW3FQwbaCewo2Z+
  702.78b:gMplmlCagMplmlCa66i28XJ+1lhNFJwjajOUPAFS
  702.79=+O5pKVp1+O5pKVp1ydhbTTpXjwyd/04+WEs0JmKG
  702.79a:T0Q5Sx42T0Q5Sx42voe216JedOUcwCula0Ow46BG
  702.80=i5S3o4TEi5S3o4TEPX/AI9bS2gWvlTQmRSIw3SuO
  702.80a:ihJV/29Hx9rWchFkvy9YxjlG/yXuHgmWKQnwc70E
  702.80b:utn5zEElutn5zEEl/DC2188gzGCVxfwBa2nNk+nW
  702.80c:A08qcDF3A08qcDF3vrP8M/FJ6Ck3GfwFV33dN+0v
  702.80d:z0HtDjO1z0HtDjO1aVJP7Gd+rl2NGJwjoSBu3+3M
  702.81=4jYp6JBA4jYp6JBAfyVR3WpCoQP+8TiVQD+Rtgvg
  702.81a:O/56sy+qSNKVuyMsID9RNr/GCvV3FEwLwqcw1ar9
  702.82=BI9aQEr+BI9aQEr+VJUr53FVspCIWoQgNHqeOnCZ
  702.82a:cJ6Ka0KMcJ6Ka0KM6oZR75JOKlXNipoLw4Mw4WZE
  702.82b:o0Z+e/Voo0Z+e/VoJ292mG9d9lFNEEouka40lb8E
  702.82c:2SdgL8d32SdgL8d3qomRM5JOKl/N8pmLw4Vw+WZ/
  702.83=Pe2F5+6PPe2F5+6PRjCSQ51LVzVyLspvGaoK6F4R
  702.83a:gZpGOP9mgZpGOP9mXy9M99JG2OXwGG3Lm6/wKa0B
  702.83b:NhGpxDl8sIPIbiwK3yBMxqTkjyX31vzQa6/PFNW8
  702.84=YHaW4esiYHaW4esixePcpyka4wd0j1xUnrvp3tWi
  702.84a:MgXBYVovMgXBYVovgV9GNXw2Sl0NGeqFa6P04mKK
  702.85=ouhSfjslouhSfjslTfuP2AF/pcr+glWZuBDL7S1Y
  702.85a:UBMDYZaUUBMDYZaUIh9A7UgGdOWNCQJvK3ew8IZ9
  702.85b:mpFJW/j+mpFJW/j+gh9/llgdZlDNvaJLaBAJE/AN
  702.85c:VY+xdRUxVY+xdRUxHeCPRL1+UlsN8Jija8UAZJFS
  702.86=3dZ6v4Yu3dZ6v4Yu/wY99O3M01iM0PF94C9dOMle
  702.86a:+NfHBlcH+NfHBlcHtXJa6lJaLOXoTOm+22fwwGOv
  702.86b:m6hU/aI9m6hU/aI96yCPRM1+GlXN8Juja8UABlFS
  702.87=EHIEYjRbEHIEYjRbSqrLHn9CgD2L6A95FyeWjmRv
  702.87a:iLO+TYgZiLO+TYgZGoo27wJ2gMM3GeuFw0O05mlZ
  702.87b:g2S8+/Nh0Ngg8vJW6k8N2ef+g8hEFA1I1AU0kDjM
  702.87c:zn9YKQMfGX3+csVaJC9S7zidgyuZBAUS9nYGG5en
  702.88=OakwXDVSOakwXDVSEG5bB6wcBgT1wiCM/u/UC2BH
  702.88a:l0ncCd6ol0ncCd6oIV97uUwG+OWNKFqMK6Un1bZ7
  702.88b:Y/Y8gHSIyNOd5iOuw1C2NrP+TlMNFZwMcHE7vOnN
  702.88c:bShJLAMhbShJLAMhaVKP7Gd+vleNUJcMowwS4XI+
  702.89=X2oTcJfGX2oTcJfGzf0VrWg1wgqpE57VygpIwU1v
  702.89a:Ho8sMNgOHo8sMNgOj69H7BpG+hh9FwIWaHuww2m/
  702.89b:GaXYSegWGaXYSegWvf9CSW9G0lFnKm24L9Fg1cmz
  702.90=8e6qR47C8e6qR47CYyNCtTCt2uenOxs3KiDI1rZY
  702.90a:Vn8JAoFfVn8JAoFfY6RYEmJW0hhqG4mWjijwj6IE
  702.90b:rFVB7w2PhJ42Etgivh9YxjlGIAnudXpqKJn2cOQu
  702.90c:gPLZYWvX8qvRkutNvy9YxjlG/yXuHgp+KJnFcF0P
  702.90d:svyVPg6ysvyVPg6y/DC2188gzGCVxfwBa2nNk+nW
  702.90e:5x5jsMAW5x5jsMAWvrP8MyFJwCk3GfwFEi3dN+0v
  702.90f:BKuH4ZjGBKuH4ZjGaVNPVGx+rl2NGJ0joiBR1+39
  702.91=7T6cb78+7T6cb78+NkmIF++bx4LpzVkN0a1vR/el
  702.91a:rE2EDZYLrE2EDZYL66DpoQJ+/OXwGS3+wq0w0/0b
  702.91b:rpY3xHOBrpY3xHOB6yCIFM1+xlXN8J4ja8UAw/FS
  702.92=h7O6Hmalh7O6HmalxfHZv7uF80kLhOz7aZweTT9W
  702.92a:ekT3LNceekT3LNcelvfy9EJT4OXSw4m4wknKieng
  702.93=MgEJQvjnMgEJQvjnvCxYDq6w7pT8Af/PVbn2i7sn
  702.93a:MLVrMRbIMLVrMRbIvoe216J6BOUcACulafOw4e0P
  702.94=rEBmX/+UrEBmX/+UHOtSzFpU1eTdDJCEuyOmXTv2
  702.94a:KkAJLyTxaGlbGTlglhfsxU1FjO/IKJdLK3nw1IZG
  702.94b:4qOkg76df36pdjRsSW9gx1jGGqSITJV9aFQmUUrV
  702.95=55hf597V55hf597VMnIQMkzjXG1AcEaxEQ/XHrA4
  702.95a:t0E5cqXjt0E5cqXjt79c76AG3hXdFRbLa5QwGGZV
  702.95b:mK/waPdBmK/waPdBCy9O1t9GRlXNx8/UpK40SV9f
  702.95c:9RBZ3BEX9RBZ3BEXgy9Hk4JGRlXNS8FUp5H0K+I0
  702.95d:7MRexKaS7MRexKaSvyEHkBzgDQXqX88ep54VP6vH
  702.95e:+jHvfwTW+jHvfwTWg2EgC5n+RlXNS815HH4eN+jH
  702.96=X3Y/TsnxX3Y/TsnxMerqB0jt0JHgHYBMLRzWyI9C
  702.96a:xyWu3d+OqbruSmaGg292NTEGmlWtKJd5LHeU5Gr3
  702.96b:ojIZqfKaojIZqfKaeN9YWXPG1lWKW/wG3enFxfZJ
  702.96c:COtv7PiD7dOjFlC2wmMHxxCdyyCZ6AwALshzyPp5
  702.97=k3C8hIZSk3C8hIZSYdRHsDzWGn4nS1d++vQlLcuu
  702.97a:0IisAX6b0IisAX6bgd9AucgGIlXNGeFyw0n012qP
  702.98=NGvgm7uVNGvgm7uVCNwTafbLuu88HGWw4KePPM30
  702.98a:EtjYSaK5EtjYSaK5vo9Y7eAd9vM3FCuLw5OwYG59
  702.99=l7xOse8al7xOse8aW0VbY1XNGsGvq7Wc0x7ZHWyn
  702.99a:hIKwmQ72hIKwmQ725y92bUAEcDX2KewLKFMpUzZ7
  702.99b:eAd6Dbw3eAd6Dbw3519lGLiGpDXEFfntpHNdnHt5
  702.99c:zmWhdkmazmWhdkma529iA9wGxqXVFGA0a5u8bbPA
  702.100=ngbrMl/jngbrMl/jfNS2OYdIB+ZIuqxDXz/0Ssvt
  702.100a:OKd3I4ZBOKd3I4ZB4y9byLDGEOX9FCVLa3OwkRJP
  702.100b:CqeLI0xqCqeLI0xqCyf279E+glXK44wDq0U0A20P
  702.100c:TDRVY/r/TDRVY/r/Ay0YkLDdDCXuR0L4q3ewPR1E
  702.100d:+BbF5yPM+BbF5yPM6yCPRM1+BlXN8J4ja8UUolFS
  702.101=4CEfKasr4CEfKasrH+0nzgeyEmZz6O2t57UfHxcH
  702.101a:FEB1aYAlFEB1aYAl6xQWL9JBKOICF9ALa3ewmiWd
  702.101b:MgQjw0ijMgQjw0ij6OCPRq1+fl3N8J2ja8UAHlFS
  702.102=36pRAd9036pRAd901PuIpHtggsheVO9Vyy6dYpVN
  702.102a:VYnXES0dILfDaO3fIT9/OxDGvlDRFoc/a36wvUdE
  702.102b:AqVNZRShApzS24snYCJ2OLR+IlxN2gw2DoqUwXTI
  702.102c:RiRlJOtQRiRlJOtQ6xSmOLf+ZlANK7iOt2vq0N7R
  702.102d:+9aqxat5+9aqxat5gpTPOTM+/lWNFvcxlZRDPOyg
  702.103=U2dB7OG0U2dB7OG03iKeZG6AP+oTw5EqPevgIZm0
  702.103a:kNe3c6cBB/LbJyyE9V9xUUfGIvlCKGNLKHed1Rrl
  702.103b:KCfFXrhyvpl1XCphFo92cxxR7yX3FrdS/WnwNbB2
  702.103c:pecRAASopecRAASoNu97xfEGIztQGfcbaRnaeEok
  702.103d:tZ7Cg1FFena9X5/5wYf27ZoRMqMwKGwPaqn0IsW0
  702.103e:kVRkafEUCdouy5wq08I2xZh/7+X3FQXzaini+Il2
  702.103f:De6r9JhNgTIxAt3oUwoLxeD27+l3Frfra1niz+Sl
  702.103g:rKW16cROxlKY5aYi1o7LxJ8n7yTvirExa1nizUY2
  702.104=csSzcuM+csSzcuM+vwZp1t2BZIFRlm1I78esxUij
  702.104a:+jYZ6Nv9+jYZ6Nv9ew9P7R2GZ2X3nABWw0KwsbZ9
  702.104b:2sCAGJZU2sCAGJZUgT9Y2X0d/lXLEElQaS40xZ0E
  702.105=PD75roZGPD75roZGbdWJs9kuHzov/CNf924/7Dov
  702.105a:XSK7cQRiXSK7cQRiv0E8N9JH8OXRGCuA91OwG80P
  702.105b:E436CbgKE436CbgK6yCPyM1+GlXN8J4j98UABdFS
  702.106=SKiKIa3dSKiKIa3dpfUdvbGBz3utmJ8iNF+W9T2J
  702.106a:9K96+ZaL9K96+ZaLLf9nVxAaIdF9Ff/LwFewUajE
  702.106b:zWJZc43dzWJZc43d0d9nVccGeO2NlAsagFnlU9f3
  702.106c:pPkt6Fxml1RpRZCb0Vz2xcJdCypIlJmLws/lKQZg
  702.106d:IFybZIB8wiNTp22ygf9nxKLGklkNrdworLn08fQG
  702.106e:1tw1PnMw1tw1PnMw0p9g5ZoGAlHNn7dZavnljxMD
  702.106f:YIvox5WbYIvox5Wbgf9I7AEGklDNYf/+c3Vw9EGV
  702.107=xE12Lxm0xE12Lxm0hBu/VtnE/Y+dumQaqC/KvKJT
  702.107a:dfKtSLfwdfKtSLfw4doYl9J2pRX3cCuyw8Ob5mqM
  702.108=iOnqt/HOiOnqt/HO/f3mIm97FXnkk6rl2ifp7y+u
  702.108a:gz78OATLgz78OATLp6Dfj9J+DOXwGG3Lwqewka0B
  702.108b:c6wdiEfwc6wdiEfw6yCPRM1+XlXN8J4ja8UABBFS
  702.109=j2A2ixFWj2A2ixFW/GSsO8XESpxQ/S6rWkh8HcFU
  702.109a:7MoPBs6NKHKL94oOgo928XTG1ODNKGdLKHU7l0Z3
  702.110=jTJU/IXkjTJU/IXk9YvMYyKszLuV3gPPUFDhXGgR
  702.110a:0bRsx1bk0bRsx1bkjyfRY6K4UOXCw4mLwNgwPaZR
  702.110b:cxtHhPRxcxtHhPRxgy98YuKG/lXNB2SnShTy0weR
  702.111=xf0VNBtgxf0VNBtg/ZZPbh8weRLhUYtD3Cwua+s1
  702.111a:CyyHdRYnCyyHdRYnC6oNEuJ2mQM3G6GjmC20aWR5
  702.111b:qhxvuRY0a1F8yjCzvyjYtBMOnyXzxoJH/C7cPZDP
  702.111c:JTwjxjq6JTwjxjq6uVJPOGd+vlXNUJ0joCAulXRl
  702.112=Tr5OsW4DTr5OsW4DeJMOgfuL9zUxVOWTMu009cZp
  702.112a:XTpkLmaEXTpkLmaE4wfY79Jd/OXZFffia0npgS0I
  702.112b:N35L578dN35L578dgw9g9OEGqlMzF8a1A36/jMM7
  702.112c:Zcue1xdNlGoNq5Zx6y8dxM0dGlXNZJUjaWf0wYFE
  702.113=RzDLVSWARzDLVSWAHMUhqLdjCW/hmMLsvN1eIYQw
  702.113a:f+SOuqRJfl/rf5MooV92jXEE1vX2K1dLqH7218r+
  702.113b:iGVRR6wfiGVRR6wfg69Y6TJdJlWNxQZye+8XZdWE
  702.114=V1O9h1dOV1O9h1dOBTooUCUAZv+86zGCwHJ/Ao69
  702.114a:gCgEOCTH7FZHU1oJuzxDx8yRWQLhpzofw44wv+b9
  702.115=LZojFCFxLZojFCFx+7CIEj4UKz+/ZWLK1AIIVC6z
  702.115a:NB+QSo24NB+QSo24t69O3YJGjOXNvNm+wdQaiO7W
  702.115b:8wuk/gfq8wuk/gfq6yCPR31+GlXN8J4ja8zAjlFS
  702.116=VMg88GFDVMg88GFDooBjj2Se550fOLa9I/TdhNnV
  702.116a:Q5ju0QXXQ5ju0QXXDo9WFQXGcOXNFG1La2UwGIZy
  702.116b:tbNxzmrhtbNxzmrh6yCPUM1+GlXN8J4ja8UABsFC
  702.117=a5PdAjkEa5PdAjkEud3s3gRwPMNVwOc08fv4M04c
  702.117a:mAyP4L/yqnr0vJGHIx92NiEGzvWNKQdLaHewu2Z3
  702.118=mpWSrD5tmpWSrD5tnxxoupHY2na42NDDyp2sMHUG
  702.118a:yRFZ0zENyRFZ0zENn6xNEjJ2mQM3GcD7mo20KWqG
  702.118b:iI5TycThkVjuJ+yw2yxYxLDr9yXzCoDH/R2tPZDG
  702.118c:EBWH8mW1EBWH8mW1aVxP7Gd+vlXNUJDjo0OulXUG
  702.119=CoXe3uX4CoXe3uX4jZnmi8wy27PnB5dhK8bx5Byy
  702.119a:3HwjbWbdVHjgFeyZIy92NUEGtvXNKQibKHeGZIZy
  702.119b:zZXkyu6ZzZXkyu6Zq/r2MUE+mvMNK8ibK3ewZRZy
  702.119c:rKc1u2uYPMBVeVK5we98xLTGUyH9FviLH3nxZajy
  702.120=5/DifIKo5/DifIKoJk2QGSpbtQIQyGEsTFdZRUKX
  702.120a:sE3VDdSoUzNnMxzXIo9fxrEGVvWNSQ3Mw+ew1avU
  702.121=NJ6G3KriNJ6G3Kriyi36I+LbacQwwNI7upsgVnEr
  702.121a:xLu/35SIxLu/35SI6oDWS9J+4OXzGG3LwmGwaa0B
  702.121b:e99PiPE+e99PiPE+6yGPRM1+GlXNjJ4sa8sAdlFS
  702.122=acvUWGxBacvUWGxBlS84lIzmlZJciO58v2s4EkYb
  702.122a:qCjQ6TfxqCjQ6TfxVoo0KLD+llXNIei5w0/Fxa39
  702.122b:chaxy/0Gchaxy/0GlDQ8M2BPKEX/0sZ7+AnAcA0W
  702.122c:2KoSVmd52KoSVmd5ly9YkBBGKlXH033GarnclEOu
  702.122d:vrjyNzQkvrjyNzQkga98pUBdMl7BL5Klav45uotN
  702.123=xTT9XpySxTT9XpySji1V6+lkAqCle9ayqgLVoYUl
  702.123a:yHVaaviSyHVaaviSLofYO9Ki2OXCikmfadKwsaZI
  702.123b:/dru7U0j/dru7U0j6OCPRM1+fl3N8Jtja8UAy6FS
  702.124=scetTE+escetTE+eg7xgGgWtlJGPsqnUrGijsSR1
  702.124a:D8w6Vwve2wgUppEsJr92xCzGRyDljxw3Eo3GN+lY
  702.124b:ucOOp+ICucOOp+ICpVx259d+ydQqelddIS8ds/6P
  702.124c:mcayX1wOH8jvrEDmdN9ox1yGHPSN1t0d1onqcloo
  702.124d:9WtKYYzoMKP4RF7/5DfOxyRlUkKnAPJatqcg1SSb
  702.124e:iwIcCNpuiwIcCNpuxhzi7cTdobDoFxALaMn6tBOO
  702.124f:fco1IzeOfco1IzeOvwdQ5qz7RlDLFIsLaoKG2S9O
  702.124g:ZN2zsSwIZN2zsSwIzrgYjCTd2lDN+gJLa3ktPSZ3
  702.124h:+BbZQqhE+BbZQqhE6Mx+5qz+RlDNYxSLao8GNSsS
  702.124i:/CVgLLH+/CVgLLH+6Mx65qz+RlDNFxSLaPeGHSsr
  702.124j:rAosdOOkrAosdOOkvo9t5ez0R1DIvabLaFQGU3s6
  702.124k:6i12Z9/26i12Z9/25dzY5ezdRlDhAxmLaotwN/9Y
  702.124m:F1GVu88KF1GVu88KhM9i5czGRlXNFxdLaoswN/sO
  702.124n:spmsOJZXspmsOJZXgb9YrC9GnkFuFac3avYqUSyY
  702.125=R6LW8ud2R6LW8ud2LCDuVrUwv9338yRAIqlqXDLf
  702.125a:YLgjxM2rYLgjxM2rIo9Wn9cdIhWRSQcLw6ewva03
  702.125b:l0w00ZE1l0w00ZE1zUx8evpd3a0jZvoL54QG3aoj
  702.125c:gnR3nRbVgnR3nRbVNeDPaLU+7lMNVJcja8AfklFf
  702.126=gpxSsefVgpxSsefVuSS/0tm9mWQ+jKyBdS5RgCIt
  702.126a:BECf6zjnBECf6zjnIo98FLEGIhW3IQiLwoewFRZ3
  702.126b:/4Qzjv/7/4Qzjv/7gxBYEvKPmlWNFQiyUH7XxEN9
  702.126c:EDDknnL+EDDknnL+aV+P7Gd+sltNUJcjowwS4XI+
  702.127=FXrvTXlOFXrvTXlO0jScZdK5I3tp08frvOJYA3v0
  702.127a:GoBZ38WLaB4Lwy62eAoWxcK+SvmNFfqLq6edPgZ3
  702.128=Q8R9RHxbQ8R9RHxbjjgX+qthxwVEnEoSSmFZnuRQ
  702.128a:IXtv9hMMIXtv9hMMId9huCeGmlONKewtwaKA1mlE
  702.128b:uT0WW8hpuT0WW8hp+6IGMxJXghuwKQloa8t0cwWy
  702.129=huB1fv7EhuB1fv7Ei6F2ieDdHuJijp0T1sFWR7vL
  702.129a:i9VkiAkhi9VkiAkhId9haCeG0lONKiwt1aKASmlE
  702.130=YAr/IpRMYAr/IpRMSgtOlaRpoUI9HYM+xH1tPTJO
  702.130a:2VqJnJm92VqJnJm9Sw1+la0iROXfG8A622NwsZiU
  702.130b:oM02AwC5oM02AwC56yCPlM1+UlXN8Jjja84APlFS
  702.131=Mea02D4vMea02D4vvYAijuuMgvVKP40WRUWT1xdo
  702.131a:5k0VMYJR5k0VMYJRgVxYZOhdL3UNFcriaSg0KyF0
  702.131b:+UySsRVy+UySsRVygVxYZchdL3UNF+riNSa0KyFE
  702.131c:vK5n7e97vK5n7e97mV959cEdq3FNFgg1HS6w3RZO
  702.131d:vDFbmFIPvDFbmFIPF+xBm5zdW3mZwao5aM/HcWdB
  702.132=Jnmm3KdcJnmm3Kdc4U6mWKbFO3T+9GnRLtWC5lOj
  702.132a:DZajwBhqZPojJTu3gD9KY1GccFWNIQi1HqlwFOZE
  702.133=+7OhcZzv+7OhcZzvJL+5sq9DrESmURdRTpVfKE5O
  702.133a:WbSuD+gxWFN7B/F7ID9hNcrG+vDNFcwLqFePUiB9
  702.134=joEGdEsmjoEGdEsmTHPduEx0rOdRFmPwPGvSyR1H
  702.134a:KJDAB4+QKJDAB4+Qv6JVyQEU2OX5RCuvw3OwkR0b
  702.134b:IE5lrwAgIE5lrwAg6yCPRM1+GlXN8J4ja8UA6lFS
  702.134c:By2Hzsk9By2Hzsk9qy9I8l7GVOXFFewDDCld84lx
  702.135=K+Q0riL5K+Q0riL5V7fyy1MLYOHuRopDWcU1L8Kl
  702.135a:q/+N2/vTq/+N2/vTvoqoxNJUCOXcFGmlwmXwke0F
  702.135b:i+ZA9+fUi+ZA9+fU6OCPRM1+Cl3N8Jtja8UAPlFS
  702.136=MVOzxLk4MVOzxLk4/f3vMTyNG54Qs7Uq0nDN/ltE
  702.136a:jF4DDCd1jF4DDCd1vobY7lJdryM38ouLaKOwYaZ9
  702.136b:gY1YOcNmgY1YOcNm6OVPP7K+flCNmJtja3At/ZFS
  702.137=bjGa4XiAbjGa4XiAPS3yGFiPBtxrrIRGbQIKqxFY
  702.137a:eGBluHbBrO9ZqRUOwx92NiEG+WrdKZdLbHew1RW3
  702.138=8iuFikqt8iuFikqtpdTO2oSxuS+3uAR1U5cwqLRa
  702.138a:dIR8pbpMYOFxYSXzIV921USGIvOCKZdLKHW7BRZE
  702.138b:Vgv8clPbVgv8clPbvw911LBGZEW3F/cEauMrNb3w
  702.138c:ZOsbzpk1hp/d39ToSo9y038dDOQFZpu3aYlJEI+q
  702.138d:YyOR1ZysYyOR1Zysvo9E06kGIKm34gQ/aITJDxy9
  702.139=0UNXK7iJ0UNXK7iJf/BX/zmRXiTWSxNNR+QuOH5W
  702.139a:rfwoRAJIdAhR5muCzN9YlpydvlDoj9ILwDXwSG7g
  702.139b:kMgrY2mTkMgrY2mT5pxvvIJbabhZGfrLaAcmfE8g
  702.139c:XiMQnrx5XiMQnrx5vR27AIYxxK2RMUWLggTDm1jQ
  702.139d:vkjRNeMDvkjRNeMDL8x85xy+w82I8LjheGL/Peel
  702.140=Ek8BN06GEk8BN06GkfumtnZAqZsUADC7Z39e3JpG
  702.140a:fGMfv6GFhgXnawG99V925JEG+3XCKQfaqHRX1Rr3
  702.140b:sfdBAwU/sfdBAwU/gyj2OxJ+vlXNFQXaaWnLz+l2
  702.140c:EmDoyGi2YiPDQqfBgDUZx7lGVOXTT2waa3IwZ+lB
  702.140d:poemcNhxpoemcNhxCy9ZxLFGRlXFfEcaZhU0f0Vc
  702.140e:AlmewKmHAlmewKmH6u82oFDGp8UTTgwkBqKtouAn
  702.140f:ckzlhdnZckzlhdnZM39KhSBG9EXVTCErX0nVfb+W
  702.141=M2J0GprmM2J0GprmOHIGTXlieKatdYG6Wc9FHPpI
  702.141a:FIi6jJYOFIi6jJYOgo9WuBgGIlOQGeNha2KPGhld
  702.142=zLfjDPCOzLfjDPCOVjIiGTwnlpX4BdsMEtejTIk5
  702.142a:rNcjAXqVrNcjAXqVDTiASmc+blXNFXmFamGwmmLN
  702.142b:zRc3OwOBzRc3OwOBVy52gf96yUX3uxwMaXn0dyZ9
  702.143=uARri8pnuARri8pnGOoUcIUwaIuNIhqVot8wwyPf
  702.143a:YPFja9XTZFi/NIvwIx9UAcPGxpNCKLc+eFQwUG7O
  702.143b:nvP3+fR/i7/KhbHvSk4Yx5Tjayo+GvweTF8wUVrG
  702.143c:heOpkLpKheOpkLpKgD2tCffGxltNbYN4aFMdUROa
  702.143d:aKNQ/U5NaKNQ/U5N4w9Yn5udxOMvFTcG2FddUbZp
  702.143e:x2WFMbmMx2WFMbmMS69oqFTlaV3KFxd3a3Q2pR7S
  702.143f:ehnViTgjehnViTgj0m9gqZeG5lTNn7dZavnxLxSD
  702.144=dTmqNjn0dTmqNjn0oXS26reKjpkb7/pyx8i2gOIU
  702.144a:c6NaNoJhc6NaNoJhF69fgL2RjOW3F4cLaCewlaZ3
  702.145=UYEyrI05UYEyrI0513iOqmmX2qmXF3LiHsUOXwjH
  702.145a:fE4YTvrlY19A4i3v4p4Ox/1+2lRNF3LVHicH/ELH
  702.145b:MJ93uq0t9cZofSpi9o9YxcfX8vQNFafWaiq0Pb0G
  702.145c:QQXvybgYQQXvybgYHf9YMc4G2h2MFYBjeGqeJXzO
  702.145d:OIdS1qnfOIdS1qnfvwsnMc4Ok3MMp8fbamTecPWO
  702.145e:f/1K/UBPf/1K/UBP0o4YuE1+8vQSxafWaiNuPb0E
  702.145f:EMMZ7I9nEMMZ7I9nHk9YucJG/hbMxzTjeGHeJXzO
  702.145g:XWbdlc/gXWbdlc/g9sMXMc4OREMMv8fjamTe8eWO
  702.146=gXn/CzxXgXn/CzxXOx9Pqvviznhh5oPRrd/kPrue
  702.146a:ei9k5risTWYBu+j80W92xa1+8vONK/dLK3r05EZ4
  702.146b:UF4NJuB4UF4NJuB4Xn92/LwGzWboxzwuJi60Emr4
  702.147=x1k0Zul+x1k0Zul+c1sdsZosPWUdVmU4LxTz7uKd
  702.147a:XDbCP9/iXDbCP9/iiVfYFYO+DOXNFG/WwqPPvejE
  702.148=Lngj2p2vLngj2p2vRz7onY54zBOIn4qXt/dtSg7T
  702.148a:31goseZKVuq6u0bdJx92sXElavWOK3dLKHew5GZj
  702.148b:0Mkx3jtXy9nIk+F1w7MHxmJHyyCZ64w3ZihwbPpT
  702.149=JxUFR1NVJxUFR1NVKZxOmUovB5pUkOaCe1soY9iY
  702.149a:uNO2lRbPuNO2lRbPvZJVyLD42OXqFCuUw3OwkR0J
  702.149b:XZHOlFmBXZHOlFmB6yCPRU1+GlXN8J4ja8SAYlFS
  702.149c:YCbnmIgZYCbnmIgZJa9Dx9zdMYXa7aJKwK40Ao7E
  702.150=7PlLP+qr7PlLP+qrA0gKAxBqwiS8cGpBmdMVXpJf
  702.150a:Bet2xTzTBet2xTzTSo9m5rBGzlDnF2eIaOnw7nsE
  702.151=JeVOO4BFJeVOO4BFcBylSKpAOmL0JK1QvjU+KPPy
  702.151a:R7l+M//CR7l+M//Cpor+D7o+GhXcJ+KpaFId5ml6
  702.151b:kMnAnaBmkMnAnaBmv29vDScGR/X3J8fiD1UK6xTa
  702.152=YDgeYHaqYDgeYHaqOR7uLW9rrUzL1M8lcBkelEhx
  702.152a:qYAyWAakPc9FaYMbgo928XkG1ODNKRdLKFDsU0Z3
  702.152b:io24G75Kio24G75Kt895ynDGBlWNt6cRa8Q0y2FX
  702.153=Bty4oJ5ABty4oJ5AHERLYASLuRLfOPnxYDPM/yy5
  702.153a:hoQ68XPWd+S0NqU8eD9f7LDGVOX3FQwLZ8/w82Z9
  702.153b:OrnW4/fqOrnW4/fqNgiPyXJ+1lhNFJ3Ra8QxPAFS
  702.154=iXttvU8yiXttvU8yp/kFUbhCb0W+Sxa2Da3BTCnx
  702.154a:Ag8fpIOhAg8fpIOhvV9YjkJGoOXnFMi9won21qZ+
  702.154b:vOP7X8JnAThQ5NbP0892xlJG2OM3rMFW7cClc+vG
  702.154c:HPS6JV/9HPS6JV/9gy9YacAG/lXNSfnL7An06a9Y
  702.154d:Zrvoi1uHZrvoi1uH6i9P/IYGjOXNFJnjoSIyb8Su
  702.155=xVPdXFt0xVPdXFt0IKnAgt52Rs1wnPoyPacJDN96
  702.155a:9FKEMCTWeGWns2nfxu9YxthFYlLNEympwxGwDG6G
  702.155b:kR7ZTXqWPMq4QgyTtdnQxtz+QlDNFpB2wx4oDI34
  702.155c:Z95FfSQoZ95FfSQoaVJP7td+Ol2NGJojozBSD+39
  702.156=yAYgwVyhyAYgwVyhgCIG/zLl1kmk0E9Bg9kUxbqO
  702.156a:fNehRMmQxVPkO6llvofDxPIVoOXEKpm0aFQwUG7P
  702.157=AUtzf/d4AUtzf/d4+TWI/iYkOueFSyF0T9hCJy2Z
  702.157a:Ik3T7STki41YF9g5ID928iykWOXNrFwLa3Kw8GZ9
  702.157b:vlXiaUU1vlXiaUU1Ng9PyX1k1l6NLJcRa8QYPbFX
  702.158=pfBs+JTmpfBs+JTmkmd/O/XFtGtt56jCeoBr1Svk
  702.158a:63T01wGS63T01wGSahgaY/fKpTDNV2W2qqnNsqVl
  702.158b:KfzB4hnHKfzB4hnHgPsEv/ldLDMNFY1bqq6/IC9t
  702.158c:nJmWA+F8PUZLg/V9eo2Yx/J+4lwNFwgifjiwkXdt
  702.158d:vw2odRl4vw2odRl4gE9PpdfGB7XNBQ3VqqnEyIuD
  702.158e:4Tsqh5SW4Tsqh5SW6XI805dRt1UAngJCa2VShSET
  702.159=HOSLSfbkHOSLSfbkdXfb5xJynwYUCcYc3K3D7i18
  702.159a:Rk9z/iwJVPqiCTkBJ89nxxgG8V7KObmcaHew7GRV
  702.159b:Y3tHx4OXY3tHx4OXvz92MxJiJlMNFywcwXo7TiL7
  702.160=j8LbL8cUj8LbL8cUf8TcfrFK17j6iXqiu3C4BasF
  702.160a:s69NuGKEs69NuGKEpx926ZNvclhNKQwyaHswZs1E
  702.161=SiVHSh36SiVHSh36RRUZ/ffF89tLILec1ajSnTvs
  702.161a:JLpwDZBeJLpwDZBeRoohRfP3xQX3Y8wcwanwdGuE
  702.162=3hu56NOR3hu56NORt7C8jLEtNJPwEDJ/F3zUORBn
  702.162a:VsX5CCT2s0jTJF/Z9V92yUTGhvWCKrdLKHWd1RZT
  702.163=T97mlU5OT97mlU5OpDnoALB6yp4Rg7KOTfmwvUEF
  702.163a:BW5onAtPBW5onAtPBtfy9nJ+dOXSw0xgwknKieE6
  702.164=hCyaR/d2hCyaR/d2HKY8Ebz8mEZv7Vp8kdA3HxIR
  702.164a:ncpYUWtnncpYUWtnk6EnV1JPEhhk7bmW/E9w+xaE
  702.164b:CN+i/CfgCXATGPuLJy9I7fuGolXNFgi3+X4KZxR9
  702.164c:aLM0/iyHbpmdsYPYvy9hxyuGIlXNIgiEKanCZgv9
  702.165=yy2I/YRgyy2I/YRgxuV27f9lJWaYZuqZOZuJIb5L
  702.165a:w/fNyfsQw/fNyfsQvu9HvuldWOXJ0G1vaqIwte0B
  702.165b:jNjb4RJvjNjb4RJv+6987uqG0lGNSgmQa8JwJx1y
  702.165c:QoyW3KbnQoyW3KbnvP92750dWlMexabATtAGt+1K
  702.165d:u8GZla4Lu8GZla4LsH9YW50GWhhKkVAlaDjuzPiM
  702.166=6T2+Xp6L6T2+Xp6LSbNHPJnUmGbyLkvBTd42DOPS
  702.166a:Lodpfi0PY7IX69qaID9/vr2EVvW3FQcLwCew1aZ9
  702.166b:OpYUqgZeT7+jlSLawN98xL2GCyYnjEcna8Sg1A3l
  702.166c:alWuSqMCxU1+pMVrHC98xW9EdyDKryW4a8D7O+vG
  702.166d:+M3HIt+wJlraSmDXgf9DD5JfelWuFZwca+30Z9WE
  702.167=crvQXldGcrvQXldGWD2BIGkDRcksS5nZ4zMpq/dQ
  702.167a:uzEuFBAOuzEuFBAOpo921lg+alDVFuwLw0nw4mde
  702.167b:CewUq4ccp/Mwuv9TU59JxRfCYlENSxrLxFnNU+Cu
  702.167c:2FtJYd2u2FtJYd2ugo98rI9GalFKukw4w3n0C/Zu
  702.168=SVsf2HG7SVsf2HG7JYWnY3EeHBVQWvw7ZXjb+/Gm
  702.168a:vWFnFTJZR8PGV7S70X9xxUfGIvXCKOwLK3cwta4E
  702.168b:WyQG1GFfqu+kAI85ST92xUIGzlXN5Qf/K1b/U+r7
  702.168c:EAI+rNd8EAI+rNd80m6Ypd9Sv4sXW9VwVFnJUal+
  702.168d:Y5bTbKhv31eJ4UgKSD9Ypo0tZZY7Khg4aF6wMIIf
  702.168e:0CpEaRKt0CpEaRKtxu9NhaLGnl2kWx03adi/ZvZJ
  702.168f:pvsdH2LvObBcvrMI0XajxS9gvy8RFM/wai80jx12
  702.169=hz6HU8Xhhz6HU8Xhm+MTZ/+8aNtiVF+B65GsXYgp
  702.169a:CY/A18ouC7SLB9dQ9PgYxwOWaOR3GemFL0TwQG0E
  702.169b:nzwnZSPnnzwnZSPnKWMtFbJrahFRtAAPj5T0HmWE
  702.169c:7OqMLOx87OqMLOx8hWMtSbJrDOmRKB8PjYg0HmWu
  702.169d:J0m0MIaZJ0m0MIaZhWMKxbJrahm3Ke8Fj0G0HUWZ
  702.170=l2+bJ6Tpl2+bJ6TpYKdekj86AbqxLdoHhUOJS+Og
  702.170a:uzp/MejVuzp/MejVIw9ZucPdxhHCFefLwF/wkGZg
  702.170b:8RofTS6R8PNRtLCrSk4Yx5Tjxyo+KvwhTF6wUVrG
  702.170c:imSRyJRpimSRyJRpUw8hjey5pqmAFCdhXFnVUX5P
  702.170d:rcV474Pp4+Ad8dpUIvUYNUTddvbvKTwvKHQjjB1p
  702.170e:Qp1ejAUwQp1ejAUwvB27vffHLAM39xNhaFnjUyOR
  702.170f:N5SgQR3QN5SgQR3QCW92YZEG/lMNcBwo/FndURZJ
  702.171=mcr02Mzqmcr02MzqAeSmXfT5hy5+hsXxK0eDHUFl
  702.171a:oMZHUFQzoMZHUFQzeoomGLD+RlKNhei5w0/cxal9
  702.171b:k5Sl4dhsk5Sl4dhsgn9g9eEGqlFzFGmom36/j19p
  702.171c:odFonAeYodFonAeYYD5mM2B79FX/0s0EXAn0cb0/
  702.172=wSt3Ho42wSt3Ho42hxE33NuEpkBn8vh/iwFwgZFy
  702.172a:jgw/hBme+W8VbPkkID98xrfQSvW3Sxc3+q6wZ2J9
  702.172b:UPQTO6sBUPQTO6sBgD9578LdilUsBzpSzn0n5RJ9
  702.173=7GH6ZiFD7GH6ZiFDQ9ko+ryArTKeNfnr0FSr22Nv
  702.173a:CCiteLUpB5sVdSdV5y92NcnGHrXvKldLaHewpRZ3
  702.174=CQxp9GsfCQxp9GsfIDB5oyXMM1AFGJPUbECZZi6G
  702.174a:RGUF+kYOJziF9AQ9IP9qad2GVOM3FcwLVFQw8Gi9
  702.174b:0efFHa680efFHa68dof2aXOS1gm3ucwNaFeX88w3
  702.174c:zeQhxCnjzeQhxCnjCp9G8XnGDOJNZcuoEFw2582u
  702.174d:L+Z8Jh7PL+Z8Jh7PTpkL4KJdohdwGmbAh78Z+uTt
  702.174e:zBRHKCYszBRHKCYs+61IPKJlohdsGslfaFepUgTY
  702.174f:LwU465U1LwU465U1dpkIM9mdoiXjazbA7OJW+u0P
  702.174g:EDkpE4jaEDkpE4jaU6kIZKJaohD3GIMfwS90+w1R
  702.174h:zgj5fPg+zgj5fPg+TpTINKJdoFdwGgbAcOTZ+uTm
  702.174i:1jKTPnO91jKTPnO9tpkINDJdohX3Gssn9OjZ+CKY
  702.174j:B9SocPgRB9SocPgRguSgK5JQ8lWNFbjAaFEIOXPZ
  702.174k:OwXBcx8HOwXBcx8Hwe98RLOGCdPOjEu0a8SZZD/h
  702.174m:O3uxtFWrO3uxtFWrgV9DD5Jf8lWNFZwhaWk0Zmou
  702.175=79P8jrUT79P8jrUTJGFNvnoTyiVXAu7DX4ga2Aqr
  702.175a:De+yTv9aDe+yTv9aho928XyG1vMNFkwLD3Ke58Z9
  702.175b:wqt0sSKTwqt0sSKTNgiPyXJ+clhNFJcRa7QarAFS
  702.176=Jwal2CnxJwal2CnxDvfaR5n/TnOQRmZSRjiORBP2
  702.176a:gzlHQrQ/ibKNrJuuIo92KX321OXNKpwtaHOwYGZt
  702.177=hhEDXB2ChhEDXB2CIlXmnCxK9dYeP7ujsDFa/X2P
  702.177a:6MTPrWqG6MTPrWqG8k55Puc+blMNQeuFjrywKmLE
  702.177b:I4jqI5E2RCBnvrLY9q9YUlZGQoMbZ/ULa5nJ1xZW
  702.178=nVlB7IY3nVlB7IY3+ESoYOJZBZzq/klzUYEoAPx+
  702.178a:83z97m9EkbWwW/lj+kDFx6c+RlFN0N9Wj5IweoCG
  702.178b:oQ6TR0yIwhe9q6wb+b9AxOTGIyM3Dxl3a4Xj12kY
  702.179=SCPVzaGgSCPVzaGgwTDrD69Hrx0mUbGdvDImhEcO
  702.179a:SL8KxybtLPiek3IMvw9Bx8JGRyvMF8Gia8QwfX7E
  702.179b:fr5I1AZvfr5I1AZvdNOwxOKda4/HBbpWonQqUc7o
  702.179c:J2YQWJhOJ2YQWJhOtw9X1koGRq24FeliO8QfZ67K
  702.179d:obXl2z4PobXl2z4PRT9jamYGDODRmXJvaFCP6o0u
  702.179e:jEPs6k8vjEPs6k8vmDmOaO9jyvFUFgw6aXQoWo7D
  702.179f:MSCWCrnSMSCWCrnS0698pBnGylFNFdpZaUQVcl7W
  702.180=aR8lNIoOaR8lNIoOdKo6hif1VQ/xfp5/BfWqRfU6
  702.180a:9uHELV4jK9ICJVqvI29h8XrGmvXNKQwbaMeG4qZ3
  702.180b:Dg56/JbWVdh41yO4ws9JxJTGGyXqFciLiQnZxa3g
  702.181=4wpcFRBv4wpcFRBvPzKytzViiRaRgKjLMQTgUfOT
  702.181a:n9qoiNQ+n9qoiNQ+g/J8+Q7+NOXQFxxewd3wzP0C
  702.182=wUPpccnGwUPpccnG1kL4+wGsWfLdVHDiABN9vxEd
  702.182a:MDSFFaoZMDSFFaoZL6fya9K+4OXSwCmfwknKie0P
  702.183=K0VAxn09K0VAxn09uO8UghPHzHSHK11H/p1U1DoY
  702.183a:MJx7sBJkaCf4aNlUID98xWDGuvW3RHcWwq6wZwJ9
  702.184=AMBCXzJoAMBCXzJonnIBWaW4lx/AOf72IsFrKIf9
  702.184a:4tZ2gb024tZ2gb024oI8nXJ+2lXNGehLw0n0Kale
  702.184b:pV/a//KaiImDU47C6k8n2ef+08hEFg1I3sUJKDjM
  702.184c:XUJDFuPQ5DzGtm8FC/Jny1E+9lXN2glU+3n0KiRE
  702.185=FgcEsqgSFgcEsqgSdLopKQOXl1Zfc8rxuPRpKSqd
  702.185a:OA1gA98iX6XB61QegA928XTGmODNKTo+KHU7x0Z3
  702.185b:vV6a0btbvV6a0btbwg9rd+nGaOD1cRlNgpc01aqQ
  702.185c:pGwOKwctpGwOKwctwD9OnLnGyvcbxxo/wintm8q/
  702.186=igz96f/Rigz96f/Rnx7COrf6T1asMp33SReENWUA
  702.186a:/I54JzK+/I54JzK+J6485ZJWSpROGomy7KDwQG3E
  702.186b:AUB3K4cssBTrqo8bjoCSx6JbIyFcVAAsj5C0DewG
  702.187=YzkEjNNNYzkEjNNNPgS413D/iN2j0YSOZ/jmUUdm
  702.187a:mIZdGjyFmIZdGjyFI6988cJGghhjG4SWY5Tw1UhE
  702.187b:eYEYCOef3A7Yz0IGS2k2NUEjT3OrK5SLKHW75RZ4
  702.187c:xUZRHabAxUZRHabAeU2JuCQoitOCG5SLf2Go5aZ/
  702.188=LQReDjX+LQReDjX+RAqu5O1Mi7kjzbJjMvJIdxzx
  702.188a:z/wFFh01MA2H47bSI292NZ1GmvXjKQwLKHJw1RZ3
  702.189=ZlXZ5oACZlXZ5oAC7Tfk5vHeeRQxXdQcfuX9Kf6r
  702.189a:MOvY9LzlMOvY9Lzl3cwYjvJ+0OXNFdmLwqwwMaNP
  702.189b:jexfOzGTjexfOzGThp95Vv7GOZ7FXdAaZKv0RPxY
  702.190=IzbAk4j9IzbAk4j9fwx9QVW6NM2FOhDWbxl+CzcM
  702.190a:IcDrf5oqIcDrf5oqIV927ZPjxvX3KlwHwFew1GZx
  702.190b:nQ8E9C6JrZWrTqwLgV92xQ+G1lXvFSIr7un1u8KZ
  702.191=MwmOCjaUMwmOCjaUMXRU78pQT3Mb1lvFEvt0yjZY
  702.191a:P4dYRXahP4dYRXahwo9GyLDGEOXNFCjLa3Owk20J
  702.191b:yOZaeVpPyOZaeVpP6yt1RSz+GlXN8J4ja8oAuQFS
  702.192=6H8RBs+C6H8RBs+CdIjXw9RhbMHPYxWCZoMDCBo0
  702.192a:gMzT2f4fR5CfmGgtgA9hxUTdmODNKWwAKcU0k+Ze
  703.1:nWjSPFWJnWjSPFWJ6c9YtoXGyPAbF8/8T1BOTZHK
  703.1a:tWpbbLG2uciwrEl/lG9txKXG/yQXoeNZO142T1HV
  703.2:FGDD0pA8FGDD0pA8tJbkg5oR9tP86TlRT6RGTdMW
  703.3:q292CvBxq292CvBxl79Bv5YGqE7KFx13aqze8XaM
  703.4=0x470RwO0x470RwOLJI8jr1R9NPx6Vu/T6G2Td8p
  703.4a:Lbu9zYn+rHq4f4t+H49ux4XGXZGMFMataZ4yeMM9
  703.4b:+cWJKVCJwk0cFLJKLD9YK4P2HZ0nrRoQaGnN1PGE
  703.4c:sAMJdM0lr47WrqxxjXxYx4AdqZpnlswJsl0N1PXp
  703.4d:jQ+1ml4HSDgbkXAB+CMHx4Olpy2sKsL5gFQpUgT5
  703.4e:rwCxHLdqEltOa24+DA9Ax4aGDlMHdWLt/1QaKi7/
  703.4f:pMY8yJpRmhpKBKwhHa9Ax4tGDyD6Zyuiw1OGEF6/
  703.4g:aVMi/ahc65DAC8MTJ89Vxxe98lrnUsLcaGQg1i79
  703.4h:4JQYSc3Kv1zmSUg2jw97x4TG3lDNVsxba6Qw807P
  703.4i:m+5qvb5KuqA+Ghs9ACpHx4XOuy1ZjsLb/XS/VOTn
  703.4j:NbMI1f5jOFUmphBjUCpHx4Xa/yZzjO0H2tSPMAfs
  703.4k:2pvXjfhOqxlKcgJ0XznrxQXWXyXZzewKUKkUYUVH
  703.4m:x5gJEZJEPkrMySKXj6cjx4AksyGnYgkWN5tg19Gx
  703.4n:v1qiZ05KXBVfGL9Z/x9V4iEG8yPZTsJ5a3QrdRvN
  703.4p:vMilPHkO8QGaoHP4DXDH44P+ylGNFsLSaqGyVjGN
  703.4q:pNqXXKwSIa99EScmg1K5R5X5fyAi6v1BE1jJ78MW
  704.1:nHeSEdu+nHeSEdu+1c9Y9oCGkp7qeUfvV1s1TMwK
  704.1a:mFCeqWi9lpbLL3GjlG9Bx67T/yyXoeNhOR4gTmdV
  704.2:FyeoCEv9FyeoCEv9kAbBg5PRjVP8FToRTIRGTddW
  704.3:7YgAovFfUuL8U03Pg79B4bUd5H+KFXopHIzGeDRV
  704.4:dZq2AN8yT2DL++KhH7JBdLP+EleNVvcST3nrTYdY
  704.5=efbvUfAEefbvUfAEL4IBPUtRjNPxaQu/T6scTddX
  704.5a:tOjsue/WtOjsue/Wt298Zm0GSOWFVgAlZ8Mg6ti7
  704.5b:y1s1cEe8y1s1cEe8W29B5J0GaO2Xv+A4aFnqU+iO
  704.5c:svHtCTVTS3TF8fdk429zx30C58Gi2gAla8f2Unip
  704.5d:v/1t04KJv/1t04KJ+sCL4QEP9hhwSfr/a3ndURm2
  704.5e:vvohQkJNvvohQkJNCsQLU5E+9lhNSfcbaFQdUR12
  704.5f:uQDv5x9auQDv5x9a4ylYKD04q/XpvUwZZL24P90I
  704.5g:k1pj6VyOk1pj6VyO1y9nyLDGS/XnFViZa3ng19aG
  704.5h:KYf4kfMWKYf4kfMWqy9BMJDGx/XKFjt4a3Wn+9dO
  704.5i:ICEEU0MCICEEU0MC4yl2MZXPq3qnvUesa6Aecc0r
  704.5j:t4D/aJtXt4D/aJtXvA9WT5vG6lDNF+JbaCmOJk7T
  704.5k:BhGv4Km5BhGv4Km5uA9wTcsd2lDSd9rZaSmGjL7T
  704.5m:q+72XCxuq+72XCxu4692xeJGq+l3XVwraUnuc+9y
  704.5n:IJPGwvetIJPGwvetxw9yAeJGx+l3S8f6a1n0csOA
  704.5p:OAQpBdquOAQpBdquxw9yneDGThXCF8fga1nwS+SA
  704.5q:yjv5260Tyjv5260Tg6FIF9JEDlfNFCuVa8OI+80n
  704.5r:LBSGSTHXLBSGSTHXz+9YjyEdelnNKxr3aBk0MRsK
  704.5s:bGWokRMaBsCnyVYjLf9nxLNJjlDIFvwBa340ER6E
  704.5t:z4Ii3og+l3+Ju3s6Lm9YvuNGcltNFvoMaNU0uS05
  704.5u:50G67x8RpQkgl6t6eo2Yx/z+4lwNF9J3fjlbkVst
  704.5v:B/zSr9bEB/zSr9bELf9YnZNGqlqNFvwsaDU03d0O
  704.5w:CD4XXkDllPQ+UATvDY92xQJGqyq3FSw+a8zhPIiz
  704.5x:Nl1liuM5iCl3fWGpLY12xu24qyq3sfwsa8zuFI4z
  704.5y:r9IF2fXpr9IF2fXp6HbyNZu+qlDNY/w3a3nuiR/F
  704.5z:jkxt9A4Mue2sQDGqvw9yxk+GRyMMF8G/auahcE0P
  704.6=/kkbf0MY/kkbf0MYqu9YM5UGj8s9e2UFTSV+Tbd9
  704.6a:hffHN2lb/GI1JgxCq298xw/CGyWF2gAlZ8VNLgip
  704.6b:5vh8z5g940Br4E86q298xw/CGyx92gAla8VNLgip
  704.6c:IpJ26ELlitwfcEaM52xix5m+Ul9N1EAlZ5si25iW
  704.6d:iulT+y5bYfDPFwYP5V9BxJJGxy9KFTw4aVc7s+ZU
  704.6e:A9bX2uls0k80Q92+0T92xZgGylBKFIWua/NdGs0M
  704.6f:GPbBko8sjZV9usJiLf9YxMHG/OnNFv2BaDNd3sou
  704.7:TAFfuqB7fh2JeEWdLV3BhcEdQlpNoagzaSUdT9d9
  704.8:W45z5XueQLDUgQOhxV9BvyJGWl2KSfGka2sqTXdO
  705.1:zzfpsH+CzzfpsH+C0n9lxZ9thlDxF8dia5+Yp+91
  705.2:ZjlvpP79ZjlvpP79x+9Zxtn/elbCxSAKa+n4EORW
  705.3:6P7OvX9U6P7OvX9URW9YWyUGVlUNF8Vk3unULXZK
  706.1:eK7SubI2eK7SubI2br9RrEsGjlpNFxJ3EJcVa6TV
  706.1a:LH1scKt4LH1scKt42F5uJe9domD3Zxd3EHzM+hBs
  706.1b:6+bUbN8x6+bUbN8xyvtRr5L+57Xx4gA2H5WostZi
  706.2:pzl6XVDgpzl6XVDggl3WUbado7RNGMLb/ZQGZ2R6
  706.2a:sbHRoeonsbHRoeonkC32vrPdupU3KRFravn1x+ZE
  706.2b:E6IORB3BE6IORB3BCL9NL4rG/lDNQewSaAQGnPRv
  706.3:bUrbGovkbUrbGovkJp9rRyzGA8D9oeJFkX42A2pV
  706.3a:9EbP6ERB9EbP6ERBH4VjNyD++lDNFGU3IkCGd2RO
  706.3b:3kRTwNUU3kRTwNUUgV9zzyEGAoDNFewQ89nZn2R9
  706.3c:+1eL0JkU+1eL0JkUtR2YMynHyllNFdXFw9mO32j9
  706.4:GlkiF+ZsGlkiF+ZsgA98dyzGAlDNBxg3ak4BO2dV
  706.5:BI9CipamBI9Cipam6S97SEJGglDNF2J3qXH0uQR9
  706.6:OAZz2TYZOAZz2TYZgq9mxyJdolDNF5J3a6AVd2va
  706.7:I3jF5y88i2xdGOrygI9RxyAvYlDFO4J6nkZSc2+9
  706.8:rxi3UUmxrxi3UUmxKa9A7yzGglDNF2H3EXnJ62lY
  706.8a:zHtkIKR5zHtkIKR5C69Iecrgol2NFEe9oOniZaR4
  706.8b:1AR3UR4z1AR3UR4zgP9AfyEGUl1NFx/3akorkFsM
  706.8c:O1kIMg+7RwsMUkoHZ+98eyrGfyX3rxt3adn0v2jF
  707.1:eBOiLikneBOiLiknXP9YSLndyl3KAxc3PaK1w/5K
  707.2:nK4PzYeYndOYPh/UgT9D1iUL5lpcKve5LqO/I+g9
  707.2a:omB8vIh+omB8vIh+gu9Z/UcdWlKNKxbxKRYGx+39
  707.2b:B+yQ+Xb3B+yQ+Xb3gGwYWzX+GlCnrmvbjXV/1PgA
  707.2c:XrY9LX2tXrY9LX2tNG98/ckGMvBVVw1PTvn/zs17
  707.3:I5t25S+uNyLu0CdzSG9801ZRryp4a/lbiMW/c+uk
  707.4:8/pIcqx3trUF0TaMSp9gd7nGyup2pA1mwJnwBXq0
  707.5:X6iT0LHQ7c+ATOccgu9YDtqd8lpNZ5V3Xd4IG91c
  707.6:LdojRbiasOeYpoh8NN9YgcqOGlpNS+1RaW+oBBdE
  707.7:h8il63JcrUfMEOYhhb9Yx5YdtlDgrxi3S8nl0q9I
  707.8:7sTUTWfImxoq23M1gG9/xDNGMlgN/+1N3in/BEb1
  707.8a:nMDIu1Aj6Zlbge+sBi9nxtfdzlbNxabAa8Vqlfvy
  707.9:MmWYb/y4MmWYb/y4UfI8H+HQy82DymFbHX8uRJZV
  707.9a:aNm2QoeN4zbx88txgE9aSALGnlMKLmcVH/4/RINl
  707.9b:1pSngWrzyQ/T26Lngw9vgvBGylqNL8KbHYG/RiuV
  707.9c:kBd3XKoxkBd3XKoxwi9ZMIPGyWRLFhtbTZOGdsgK
  707.9d:8Y9osaqSYs3G+Z5kgp9Zx7mGWl9NFfw3TaOqUE9K
  707.9e:eagRplgqJNtIG2dAgG9YKrE3jlANZOjBT3n0y+v9
  707.9f:SyzzJp19QsGyehFoUi9VzD1GMeMKZPF4TLOTkEnK
  707.9g:Fh5FEm5fGfKlN56QZG9Yx5J3yOAZrUwMTcn1y+vp
  707.10:8gNlAfCQ+HOqRDC/gk9D77Y3YOWMFRIRaHO0ZDgp
  707.10a:rN+7aVrvJH51rBHaCsQBx5E+9lhNSucSaVQdURd2
  707.10b:S/UIvCu5S/UIvCu5vz92hmPG/lMNFyw2aCl0D+vR
  707.10c:sg4UCukbsg4UCukbgv9D0xnRPlpBFmd3aWRrgPkJ
  707.10d:gagQct71gagQct71go9YjxnG/lWNYxd3a3vrP+dJ
  707.10e:aIyvAEL0AkGKwyo0gW9Y06nG/OWNF0dba3nrP+OJ
  707.10f:BwNW9mlHmRRR+bKTC29LxLnGylENF8cbksutzw12
  707.10g:w+iwb5aZw+iwb5aZgG92vxqdWlWNxfbHaJV/cfgu
  707.11:5p3Il3A0YsYv3W06Hw94HfoGRl2Nl8p2akV5+lyY
  707.12:El7G0yjxWYEox0W/nk9ux5I8aleNK2aR+qf0jc4D
  707.13:Qm2tTBuOQm2tTBuOgVxGpdydMlDNF2obYFFjU+yk
  707.14:LrIQxdXDWxGEfrnMgG9GpczGMlDNF2s9qRG/ib1u
  708.1:ga58kdqTga58kdqT0X+H5e6EvEUVFMwNadnEjkjQ
  708.2:SnNTXTTc+J3oUPX2XG91250dhlWNPVc3E+t/j+NE
  708.2a:8Gwx3vVS8Gwx3vVSPT9YT5/G/lXXK8fSa1v/+dwj
  708.2b:9NVvOXz79NVvOXz7HG9YVU0GvveNFJjSzsQ/gP7f
  708.3:MwWXgOaSMwWXgOaSSw9YhxedvW72pa4i10g1cD+j
  708.4:WanU2OElWanU2OElP+9QvxRGylWNF8cSQsb1cDO7
  708.5:MPXgcPOYMPXgcPOY0XbY5c1OaE2C7pcWHsQdvfZg
  708.6:2UM+yvO92UM+yvO9D29hB1Tlh8X855dW8DuQja9S
  708.7:0lDB8HJw0lDB8HJwdv9YVu6Gh4Eh/g3aHZ60PjZE
  708.8:p8ZPfhsup8ZPfhsueT9Yh50dZha7FsSO5sn/tb+r
  708.9:hmJPh6xPhmJPh6xPuX9gUtEG9lrNF7dZasgtUu6D
  708.10:GvpmIpIMDF62ZBY1ST9225JGhl24rCwbas5/6s9W
  708.11:mgqLZEvnmgqLZEvnNo9HV2Ddvh23Z8ntasI0JPwE
  708.12:kZLdhmPIkZLdhmPI059yv5EGyleN1LcTasvri+Zk
  709.1:iNSTBEVqiNSTBEVqC6SH//JdolhN3MHttCP7wq3E
  709.2:yyveqk+xyyveqk+xBnNR/a7dn7DOjLx+tI+R5WvE
  709.3:FEJHNlEjFEJHNlEjCUj8vLT+vl2NTsULtqBv5//g
  709.3a:NucA77sQNucA77sQ4+9bFxdGvyh9KorJavnVcHWY
  709.3b:Eu8NmzGmEu8NmzGmg+UYv1d+YigNtm79WKNWNRlo
  709.3c:h077yBwh+/ehMccZgV9GJ5ZGklMNF30RxklQjxg1
  709.4:XdQ73paFXdQ73paFC1S2vot+IXXN21w3Eaud4sT/
  709.4a:oKH0y5CKoKH0y5CKY092h/J+olDNFxd2aFnUU+OC
  709.4b:i6PlvgaKViPuAHrYCx92UrEG9lMNKZwmO3npZR79
  709.4c:aa9mB7J3aa9mB7J3L1827BV+/8s8FY0ptzOvZsjy
  709.4d:PVwxeWP8VsNzhSCbCpS2OFk+IlgN2xw3+KQU++N/
  709.5:HqTWmtLcHqTWmtLcJo9YNTTdhl2NKvb1w5D/Fi4E
  709.5a:XkDM7RKwXkDM7RKwFY9k7ozGplsNF7J7tiBAFxw3
  709.5b:NhO3qTAq0OCdu+IzUG9exLJGWlMNF7cX+XL/F+w3
  709.5c:CTrG395zCTrG395zCr9m6BIdBlhNFvw3qqmO114E
  709.5d:H+USQ6rXH+USQ6rXswF2NwJ2Ih/lFvwCFkReF2Wa
  709.5e:XTwwKeuQiHZ6dmM+Cp9mxcPFflcNKL/iw1Qw5W7u
  709.5f:In6xK8o1In6xK8o1C69mYeRG/l2NFkLCrxnxjbwu
  709.5g:AQvxCy2KAQvxCy2KC29mYey7Kl2NFKAkexnxjbiu
  709.5h:GZi0RanSGZi0RanSea9musWGzl2Nqad1r5DkHbD0
  709.5i:uGPn11XjuGPn11Xjga9h37zGDlDNZgkCqqkOFH9t
  709.5j:vrD0Xa9lvrD0Xa9lC6955J9G3l2NH4YNGonwJgTu
  710.1:bBfQbkOTbBfQbkOTch9H/w2d6l0N3M2tfC+7cOLy
  710.1a:y3q7rHrYy3q7rHrYCh983iCG3lMNFU2Iatn9dstK
  710.1b:9aRZX1fN9aRZX1fNs6Si7iT+3lMNFu8GaHitd+w7
  710.1c:dKc2T6eZdKc2T6eZvpKyi5JJyhpcKhoBaWn7iPtS
  710.2:4WWeTU1ZqahVV8FWg+bYvZ0+9XhCF1w3kHM7URUX
  710.3:ycnqu665ycnqu665YD9OvEK3o8WPFFdLFGOjRarQ
  710.4:3YnANPtvOPu0HYkEHs8gx5J+KlQNlQw/HgQwAEm6
  710.5:ElIaRRyzElIaRRyzb06nPrjoy2t7wJs2aFnLUTZg
  711.1:16PqYbKT16PqYbKT6PS7aiV+gltN4q2peFRtdsjR
  711.2:PzTdgH68PzTdgH68gV9YN50lglSNTAwWXAow4GlE
  711.2a:2k8/m2OR2k8/m2ORzFJYj8EegqXgFXgPG56RKRWI
  711.2b:x0qpVl4ox0qpVl4ozF4Yx5AegqXKTAJ+w5TRKgKT
  711.3:bZfYu9SSbZfYu9SSp8zM5k0dgZDwFA2pX3Yk5RjE
  711.4:HttE+J4+F6AzVePL6f9Yx5GGgl2N3LwGLGQ2kSZG
  711.5:hA6zd4W8hA6zd4W8J6J2zz7+glXNFA/va3h87Rac
  711.6:sSeaJJSwsSeaJJSwx1J2BQEc9X8ZF1w2XacdURlc
  711.7:lCf+286MRzT7NrUAJ69S7zAdgyuZBAUS9nYGG5en
  712.1:bQm5pCP6bQm5pCP60crV5e7d+lDNFskq+i+q0D9m
  712.2:03x/WHy003x/WHy0Sp92//7dylDNxzwBJV+Ix80m
  712.2a:toIyLYRTtoIyLYRTgP9gOTTdzlwHcvw7JQ3wjR3R
  712.2b:lcTpHZ3dlcTpHZ3dmP9gO4TdalCHcvwCJQVw/R3/
  712.2c:6Dj6bJIO6Dj6bJIO0yxu/xxk8lXNx/IUwLlwc5lf
  712.3:7jQlis1B7jQlis1BzF9hvlid8uD3iiJS1D+J2P0a
  712.3a:Su/87sthSu/87sthX692LPwF8hhkHvwmh9WwcqDj
  712.3b:fCJSsFItfCJSsFItm6Z2/PwX89bZxvwEh9Vkc4Dj
  712.3c:AkYL2AiFAkYL2AiF0FxsQPwk8l3NFvgGwLlq95jf
  712.4:b/Z8LLyYb/Z8LLyY0CFV/27dplDNF6ku+z+IGi9m
  712.4a:taj73dEaN+BYeYgn6W92x5JOayDSFqwVeKQ1L+MB
  712.4b:J4e2ctZzJ4e2ctZzgs9dx/TGglbSxnw9a8iqczwo
  712.4c:npTIE27knpTIE27kGp9opdrB849pknDtGinplxvP
  712.5:I6V/89HbI6V/89Hb1dKrJbbRSQVpAQrEI8ufMilH
  712.5a:OSEX6M5lOSEX6M5l5iiQHxYCNqrpFLS0BBn2osjS
  712.5b:rAGtLlG4rAGtLlG4Mr98dXuTpnGpFyz0PBnfDscf
  712.5c:/Pbxsoyu/PbxsoyuRbvCzvUY+w/NFQP0xBnSMsGQ
  712.5d:wmf9Bq7bwmf9Bq7be9qKV7Aj7q2WFcl0JBnVksWl
  712.5e:x2i1kBQHx2i1kBQHmDZ8DIC9Q98pFMF0IBna1kjl
  712.5f:CLg70G9yCLg70G9yaWXBlif+BlLNFeG0yB7l6sU7
  712.5g:xv4Vk/BJxv4Vk/BJqw14ci1DKqTpFJm0rBndHsDy
  712.6:o+0byrCdo+0byrCdLD9seQjGol2IOggT5indMJZW
  712.7:+olmcQ1LNUWVlDHpCf97pd1dallNFfd9wiedyJZ2
  712.8:zxAVGz+3zxAVGz+30V9Y16oG/ldNFMwQe7mH1A/u
  712.8a:G/jPlZHRG/jPlZHR0+x2vQym9lgNSfwtq3tdUR90
  712.8b:7Y1BA2fT7Y1BA2fT0+Y2ved+plgNqgwueHtUCi01
  712.8c:rtAhghIcrtAhghIcSm9tAUddHlpNKRwtKWzJZpr9
  712.8d:/m0xYIZC/m0xYIZC0+n2v7dm8lgNVgwtJitHiFy1
  712.8e:ng7nTJSWl+awIUhmS+9txUAGHlbNKbwlKU6HZ+r9
  712.8f:Ibs/WhaCIbs/WhaCg+9GvLwG8lgNSTctEiQHcFwf
  712.8g:SBOuh0IMYJWv0OtMg+w2xfJ+2lbNxfF3KUIWZ+w9
  712.9:G+yNpfCOi/Gz2loIHX9YxUiG/yepFaetainGNf0H
  712.10:VWmYfqkoVWmYfqkoH69GzUid8Ze3FcctaFKwNf0s
  712.11:8mKGAJnV9SmR+Eh006B2xL188yB6GbweOqt0EHgD
  712.11a:b1e+3/gDb1e+3/gD0692/LJ+8lbKxzwbaiFHcydu
  712.11b:adnWemIjadnWemIj0ej8vLT+vl/NYTcbgqcHRq1G
  712.11c:bkFR8YaJbkFR8YaJ0+987xdGMhpwKoLEavnEcHWY
  712.11d:JkyjRshUd0KSz2WVUk9CelLGMvMNKfcoaVnJMElu
  712.12:sFMvv33wyjYqpq51Ss92x/wGzlDNFTwbJicIey1K
  712.13:w5r8GQn5w5r8GQn50e987xJGzhhcS8clJiTfcmwY
  712.13a:QomZOzGnSt0tVHYxg29Y/tJdqlbNxQVyaFnw7XgA
  712.14:3sac06vJ3sac06vJSUj24xEu9heCefwTd3tdURgb
  712.14a:B/J2E0zuB/J2E0zuSw9Y/6JtNheCxzwLaFFdUsga
  712.14b:chmC+I68chmC+I68sZjYv6wvNhNCFfwLaiAddsMa
  712.14c:ZshGVWTnZshGVWTnv6o25/qtpuhSSxw3a8QTSqgO
  712.15:TNObNvQ4NpIy6Op2SX9yxl6dHyX3FbcWaSeWiWrj
  712.15a:K6LxJbAjK6LxJbAj0N8YV67d8vpX0twta2aHNF0E
  712.16:5my9PUfb5my9PUfbHXjYVU0h+Ee4FJcSainrgjVf
  712.17:JQYf13KrdR25zcmrSf9wxJJG8yh9FAdTRseWyqr7
  712.18:f1zeouc16mAP91a8a09yt5oGyIp9fP1OqWn1i+vc
  712.19:E1oRHab3E1oRHab3gfZn/Jj+oltNxzs2aFnHUDZu
  712.20:MDq1CTdrMDq1CTdrN09uZlDd8h23Z87DU0A0h5HE
  712.21:BR98fP8/rn/dD2OCsqig5/Jh2UDDFfAra8JGNbjY
  712.21a:3/svPUSu3/svPUSut29Y5Z2Ga2qIvUwOasHucVZO
  712.21b:Zz7b5j12x8XtbwirgZ9/xcJGTlMNCQgUa83ODsEd
  712.21c:QORjr/lGvEWOxcYHas9gxK6GclMNFx3DaXnrkEOO
  712.21d:n/EIGpYKF5Daq6zm5HooxBJ+yjDNzxiGa0jwNqZ0
  712.21e:NV+ItFbCNV+ItFbCtt9/OAJG8ODNszf3aXnj++q9
  713.1:rkG+H4gfrkG+H4gf1v9HyeJG8lld3gMNgidwyOFN
  713.2:Cl7J18kuCl7J18kugp98iZTGmlYNKhdQqyefy4ZN
  713.2a:/04Kj9nR/04Kj9nRgv9wNrTGulDNFZdKwYeFo4Td
  713.2b:WyElczTTWyElczTT4vxk5Kz+ulpNcWYrGqenouwj
  713.2c:1Yf/1iH01Yf/1iH0gvov/5f+QlDNxWsSq9eQouTu
  713.3:m8NgrFeAODz3H7u7gv/YxBf+yllNFUd/q5epDKTN
  713.4:3nixL8X63nixL8X64vx2CBfvrOMRGj9/gpeIyHYJ
  713.5:1DX+hKfY1DX+hKfY0r9VWvJG8lZpFfFtqieDyOmN
  714.1:hrNZYlDEhrNZYlDEg6p2Neg+pl0N4IwOX8+7msw2
  714.1a:eV28ksraeV28ksravp92O50dolX6FcwoXSC2Msj9
  714.2:uqyuTdIZuqyuTdIZbV959CJJ9OGbGJm2sxnwiGTj
  714.2a:6+AVzU+b6+AVzU+bbeMA79GJTqA8FWb/PpoQYPDj
  714.2b:g1A96Sfhg1A96Sfh++fy7xU+vlDN53gvaBOEcR6n
  714.2c:fI+w6n3wfI+w6n3wLVE8A5lZc62wFgK/7OomSPjf
  714.2d:4ieCA02j4ieCA02ji6M2JeJ6ohLIVgwRaUYoZgA9
  714.2e:H7aEQicSH7aEQicSikM2GCTGohLIVPw910W0cEfj
  714.3:8IHk6vdm8IHk6vdmNdck/WMCDWbhdwmfmXQ99R75
  714.3a:2ByLrXThfFTdgnqiegnQxttdqyLBZpuAw/OzDK3W
  714.3b:27V7OzddfuaY37KHtdnQxtz+QlDNFpB1wxDjDI34
  714.3c:bSRzQuRabSRzQuRa629YGCtGDODBZWujw1OGEX64
  714.4:SQB4AvVDSQB4AvVDLf9nyLNJjlDIFvwBa340EXdE
  715.1:DOuhvRbZDOuhvRbZvNMt/wXlZUSjPJkXXzQIQVLQ
  715.2:T5tpf0xLT5tpf0xLci9tNLPdDTkjXvaIfHTCc+Zz
  715.2a:N7MAuJgIN7MAuJgIcZ9Yve0GblMNWVcEaForU+Oh
  715.2b:ihpkozTKihpkozTKgCR8Kec+nlBNF+PXmHL/c+jW
  715.2c:Vl0a4A+XVl0a4A+XBnoR5a7+97DHjLxXdE+R57v2
  715.3:svCwOBo1svCwOBo14DKvlwtbNVM3nsMlQKYJ23G2
  715.3a:cgUWlE6bcgUWlE6bc+f87ZRRpyM3KodXQHcVMzW2
  715.3b:HYODKRs2HYODKRs2c4b2cLckY3W35gwtBHAUh/dW
  715.3c:PO/jqxlAPO/jqxlAgu97xU0GblWNFfcbCHn7lEOo
  715.3d:DmXRwgYGDmXRwgYG4A9YAZwGqlqNKGwGw561ibZz
  715.4:B5634VkcB5634Vkc41b2+elkpXM3F1wXQaudgs82
  715.5:fTvr5C+FfTvr5C+Fb06nbrjoy2t7wJs2QFnLUTZ2
  716.1:uAbQLvY/uAbQLvY/g6GA7eg+glPN4vwOq8+7TsM2
  716.2:dtZ3dPWYdtZ3dPWYjV9F7P0lglMNFeUFL0Ew9GfE
  716.2a:kqkCHpeBkqkCHpeBedf7PLD5g2caFLA/a5IPcmlI
  716.2b:+M62IjFe+M62IjFez292j57dgvQcb0UDaA6/P/WE
  716.2c=+m+aqhRh+m+aqhRhK4Fa7BoggvM3NAU/FXn09//l
  716.2d:FZD8jjGNFZD8jjGNd29Yx9JdgO2uFLw2aAnqJVlo
  716.3:khSxWtd1khSxWtd1jf9Y75GGgOXZKeUGaYW2SsZT
  716.4:McGbrHoS2bjrYI3sJW9N7qmdgVXZBApSdnmGd5BE
  717.1:DDbcUY3XDDbcUY3XSD92BcEdRSeNFIwpLj+lvjZ2
  717.2:ARndQTPc5iMrHZplOw92F/JmyyQdjTPNQnndcx4P
  717.2a:TMDF1uhqTMDF1uhqp18bEaUdy8M8FQdGg2eMRFGs
  717.2b:S5icWAdvS5icWAdvpV985aUGyNVSFkdBg2PMcaZd
  717.3:d490GMNHGGS8bPAGxVb2x/e6yye3efknd/ndes4b
  717.4:PbKohRWvRRUmCF1yY2cYvxeUDyDiFWJcwjQbcX79
  717.5:gSIfA3Hbgpf3vZJRgu92xx7GDlDNFgwcGNew7iRV
  717.6:xKUhEQwohuXG4TzMUVo2xZE29/M3Snw3aFtdUKO1
  717.6a:9Mp27RFL9Mp27RFL0V8265JGy8tnBPwnwInd1I9z
  718.1:VNjBbAiTVNjBbAiTgzLt/iJdDlANKZwudX0UdPLQ
  718.2:QTPSs6Q4QTPSs6Q4ci9t7LPdrTATKXat1HvwchZz
  718.2a:ihpkozTKihpkozTKgCR8Kec+nlBNF+PXmHL/c+jW
  718.3:keIXU6iAMt4A/7b9SDgvxLtscc3DxhclYKR0LUrG
  718.3a:nuRXVsfMnuRXVsfM9xf27L1sccAVKxw1aHntMqWS
  718.3b:XdiVUz9uIZga/gKtsw92xFydclWNKCfkaHVv/U7E
  718.3c:Dt9lnFXRDt9lnFXRgu97xZ0+clWNKfcvCHn74E7o
  718.3d:IhodbDUDIhodbDUDgu97xZ0+cl2NKdcvaHu7Jm7o
  718.4:tz8Qvz3Atz8Qvz3As1fd8ehscX6oF1wvYaQdNstZ
  718.5:U4tKOXHgU4tKOXHgPDC215EsccAJKgwvY3RrLRzS
  719.1:pr/NHHw9pr/NHHw9gWL2HAg+plHNFvwO28+UTXM2
  719.2:v9UgTibvv9UgTibvmWb8/VtHnwFKVgj//5OOCuw9
  719.3:ZxCJhRTYZxCJhRTYJW9r/61deOd3FLAWYwCCUOZE
  719.3a:QKc1L7w4QKc1L7w42WHSe1J2hl0NFGgdavqg7K9Z
  719.3b:gD5TjEvngD5TjEvngw9g9OEdLvvNF6v1+36/jRME
  719.3c:y6ipuVf11+MWgRmMnW9ix0JGaOM3KeoGj0C0S2ZG
  720.1:OENTCDY/OENTCDY/vNMt/wXlZwSjPJk2XzQIqVLQ
  720.2:T5tpf0xLT5tpf0xLci9tNLPdDTkjXvaIfHTCc+Zz
  720.2a:xXEIEwWVxXEIEwWVcZ9Yve0G8lMNWVcEaForU+Oh
  720.2b:ihpkozTKihpkozTKgCR8Kec+nlBNF+PXmHL/c+jW
  720.2c:Wq27YVUVWq27YVUVBnoR5a7+97DHjLgcZE+RqWvW
  720.3:2MDfzPTZ2MDfzPTZQDKv+wtWpaM30zjlXKYyvUIG
  720.3a:VSIg4n/IVSIg4n/Ic+f87ZRRCyM3KodJaHcXMzWW
  720.3b:vtTHmQzLvtTHmQzLc4b2+LckY3W35gwtrHYUh/UW
  720.3c:NJ+SGzyONJ+SGzyOgu97xZ0GIlWNFfcbCHn7lEOo
  720.3d:2uJEFygb2uJEFygbsAK2+Zw+qlqNvUws8rctcb0U
  720.4:bYLrsp2WbYLrsp2WL1b2+elkkXM3F1wtKaudgsto
  720.5:chDtlbPWchDtlbPWb06nbrjoy2t7wJs2aFnLUTZg
  721.1:bM0o71VYA5NZRw7xePI7xiUd1lDN4qmp3SM0KsZG
  721.2:5NrTx1j45NrTx1j4RV9YM50lZlgNwqwWe3e0KsDE
  721.2a:3+Bx5on33+Bx5on3jofgn5UeI2K95AJsw5ZJOX8/
  721.2b:GJNoimtFGJNoimtFvFJhn7JeI2X9/VwEwaYw+XjE
  721.2c:2Qu7u3zs2Qu7u3zsx181U5Ed9U/jBfpgpncdKR1E
  721.3:88h30Vi088h30Vi0p8IM5k0dRZDwFL2pX9YkKRjE
  721.4:DXMCYQolWeD1ITuFZf9Yx5GG/lXN8Lw9LYZ2K2ZG
  722.1:r6TUbSfer6TUbSfevNMt/wXlZUSjPJk2Xz5IQVLQ
  722.2:RIgSsHtqRIgSsHtqci9tNLPdDTkjXvaIfHTCc+Zz
  722.2a:RzlfseG+RzlfseG+cZ9YxeTr8lxNWVPSaFmrU2Ao
  722.2b:ihpkozTKihpkozTKgCR8Kec+nlBNF+PXmHL/c+jW
  722.2c:M5RBSyuhM5RBSyuhBnoR5a7+97DHjLxcZE5R1WvW
  722.3:+x93sVS6+x93sVS6c0cYvZTlZlRNP6ASeH5GPVr7
  722.3a:0rWicFTK0rWicFTKc69avZTeyv27Fg6PaH6wjXGG
  722.3b:xg6DNE6vxg6DNE6vdN9CxucGmYuDl/7CwlnS7XZo
  722.3c:pZShhe3+xFkv1x63U+920c2dRlW4FxATH51St+vA
  722.3d:kb+oNgdtkb+oNgdtMu97xSJGdhMQGfc4a8nqeEoo
  722.4:Dw4QYYAADw4QYYAAh1m20/l2pX6EV1wwKa5dhsTd
  722.5:gb8OXhVegb8OXhVeb06nPrj2y2t7wJs2aF5LUTZg
  723.1:ChxbhlE7ChxbhlE7gi9Y5MPGKlgNVGanHqJl+1G5
  723.1a:+MbRGFt1+MbRGFt1DC9I1WJGohDYmgfOqXnqahvD
  723.1b:6JBqPDNK6JBqPDNKSOO835JQ/hbV9yY/a8hWK1TW
  723.2:kLem5lUSkLem5lUS7VRL5MJ+KwVpF7oZHT676ajp
  723.3:7SSNAJrw7SSNAJrwgVb8fZP+KlhNVLW8ZtQJf+7e
  723.4:DkzTTVPiGx9M6WGtgC98soyGolJNFRWgatnecpvt
  723.5:SCNvY3Ju3EyfP4F2mDbbC5JojYI9FYcRVdmOjBpX
  723.5a:s9QlF5W8iPx3xMCbvv9p5rRG/lJNFc6FHvot6H7S
  723.5b:Ajk+hhA5wVBuky9gmk9Yg5SG/YJNEfcZHbmO6OIX
  723.6:IehEesPw1kip88UQvm9YxcoG/lJu7fgjHYs+6bKO
  723.7:6mFTT6hw6mFTT6hwCD9uD6JGAlTNeKdCHzCV+WZu
  723.8:kRkNpQFZkRkNpQFZLpcbht1GeWMdFRxxHXQp6B7W
  723.9:9Gmu/aEn9Gmu/aEnt49yhWUG8lpNFI6x/WQVK+7T
  724.1:2YkTZ+6qddcyFlHWlC1OxelW0ye35GvSHdM2jN0V
  724.1a:OFHK3fl5ZGQ0/8BNJ79YjxsGQpvgVxUgHw4qequY
  724.1b:ynq1+SwPHgCXo8kSqV9YxcsGQyphS6n8T/AdN+dk
  724.1c:YpEpaToZYpEpaToZY7jB+x6Rvq2UHLnQT0qJTQdB
  724.1d:dEKY+OGMdEKY+OGMKfUY45N2I903F9pSadgRPYkp
  724.1e:mDNEnHG4mDNEnHG4g7PYL8S+/ltNAGY/w6GDTKlo
  724.1f:aGS5OIrCiOjRs8BBB7jy4xPT5p1HFsf3GRzGeQGK
  724.2:S+9j9/OPcxAX2VYmlC1OxeJ+plDN52vSHtM2jN0V
  724.2a:OFHK3fl5sy9iob8jJ79YjxsGQpvgVxUgHw4qequY
  724.2b:ynq1+SwPHgCXo8kSqV9YxcsGQyphS6n8T/AdN+dk
  724.2c:YpEpaToZYpEpaToZY7jB+x6Rvq2UHLnQT0qJTQdB
  724.2d:DhOh6YDLDhOh6YDL3C98056GdlWNFGpHcZgMPZA5
  724.2e:HdwmrMUCHdwmrMUC67PYFYS+/lANAtY/w6HDTxlo
  724.2f:m4GEAv3zm4GEAv3zB7jPrxPTypouFsf3GRqGeQWV
  724.2g:vqsgDeHtvqsgDeHtHz9pFcyGa6M3pG1ja1h6l9OO
  725.1:+0NgZgID+0NgZgIDz6xEOE72ekt4lAfCpX6wPGPE
  725.2:th3IT21AiEXfTOWPgy92xc02YlXNFAwiwFDptWM9
  725.3:umZSAAGDumZSAAGDtwWGycy2RsDC7A4/EXntPWJ2
  725.4:kNNzVXI4kNNzVXI4vw9gec72jh9XBs4NaWbPVW9O
  725.5:8Y1UshkzwvdADTWzmz9VxUK2ylhNBAQWaD1q5W9E
  726.1:gKb3KJ6QgKb3KJ6QzrLuBi7dL3t3TJwWZS6wPWKj
  726.2:yQwmXoceH1rituFuR79Hxc0dxlDNFxV3wDDqt485
  726.3:VIH4GiwwVIH4GiwwziLG4c7dD3DEV2gWESntP1J2
  726.4:sNiNJdeysNiNJdeyHi9gOcwG8h9OZsg2avSdVW9O
  726.5:fkfEXGf0al0rmZydzzLVKhJI8OhgdYwWaDxqdWLa
  727.1:nCMxeFVoIXZg+Yl8UL9XdZA+qkDdi2o5xtjNv/J+
  727.1a:6ZNA2mvK6ZNA2mvKSv9IbNDGohW98JcSZEsrgRri
  727.2:eCBMf4D3ZaiaKGIk+X9YteM+aloKjQ438CQ5zPSO
  727.3:B1OwBzYMOBrgGz8Ugv9Bx5fGalpNvlo953QrTT7T
  727.4:p7L8BRWmp7L8BRWmJ79b8iP2MZ0aFxd3aW4r+Qe9
  727.5:UxaTt6lpUxaTt6lpSv985SIGyUGvjUPSiAQG/X7K
  727.5a:pVIrfbF6ieLgIkKz5v9YxSlGyy6nVfoNo/Qd13SP
  727.6:Mwf5ndmveA/07w8Lg697xG9GxlYNvQq5ZQnM/Tyw
  727.7:KKfKcHn6GXFBumSGgf98x+J/MlVNy8J9ZQz0g0rn
  728.1:bjQ61cfWGU0zolzOUk9OLFYzDOQNFWASzdXq8Iiy
  728.1a:joInSgocjoInSgocgx98P8YGTOON5e3biFnmUFWT
  729.1:KiGFIrB2KiGFIrB2MetEFlxopTDRv2VGuRnJ8flw
  729.1a:tg45RRwmtg45RRwmId97/EElZaWdnNZmVEtwg2nP
  729.1b:DOtnwcRrDOtnwcRrgn97u5tdxlZNx/qrX5AX7D9E
  729.2:tGK8Mck6YjhQ1MIT6px8TXIealGN2fJE8EQdLZ7O
  729.2a:/umWaH3h/umWaH3hOVx757l+xlDNIfZTa/N38H7q
  729.2b:IFtQTk5pIFtQTk5p6Vx7mcD+xlMNIfZ1u/Qdd277
  729.2c:MXqsbeHwMXqsbeHw5Vx7M/V+xlMNIfZ0R2Qdc277
  729.3:zMzyKg97iYDEBq1/gV9Bx5fGalpNjl/953QpTT7c
  729.4:DiushmVSDiushmVSICx75IyRxm1fFxF3EOuyn2yQ
  729.4a:f16uD7IVf16uD7IVzp97JxnGMlpNWfZ5aFWdU1jj
  729.4b:ZObO92kHZObO92kHgyx7N5sdQlpN0GZRpHArrXjB
  729.5:xhAjUZRimdtiOWeMId97/xssQlWNIah3amNprB7l
  729.5a:iBkX0MPCiBkX0MPCBT97VAgGylhKIIWT2/N3kH7U
  729.5b:VAXZivJ1sUqv69EzUVo7xcD+xlMNIGZ1w/Qdd27T
  729.5c:56VdvnEF56VdvnEF5Vx7M/V+xlMNIGZ0R2Qdc27T
  729.6:+zFmDwqp+zFmDwqpSwx7beXlZq2Vs8ZgFYnAPvVP
  730.1:bXd3747R9dyBdBEmvhimx0rfeyD3G9kNrXnXV+pn
  730.2:uWiUyXGuuWiUyXGuvw9h35rGrl2KLwn4AaWcJ+le
  730.2a:/8mtAyAtetNa5Yw/P+92xcVG/lgNi5IOoxn/tZ/x
  730.2b:GPgZKjKFGPgZKjKFzw9Z+cBd/lMNL8w3kDNdx+VB
  730.2c:qBhpHJ8QqBhpHJ8QPO9Y2lJGoIacFPHO3pQTK+wn
  730.2d:zffm8coHzffm8coHPCKVyiJf8hhcTVA/a80wd2UB
  730.2e:tWJCKATntWJCKATn0wzYV7Z+nlXNFtwYasacd+wV
  730.2f:+Xh1Xht6+Xh1Xht60T9qV/JGvh3cGMOunswtjIwY
  730.2g:Qoq7PhKTQoq7PhKTST9YWiJtMJN3Zcwlas4Vdows
  730.2h:dn+UP7d4vHyXFVLEcA92xrEGyltNw8w/aHiDdcwW
  730.2i:UEbwPUIXcineEUXVSY92xiJG/lDNMxw3a0nZhF9V
  730.2j:PKjbuomyPKjbuomyS39YVioG84E9MMauqssHdIwE
  730.3:O7Ea9p7+O7Ea9p7+gXigH+V+2lD8FAOYa8OGkbsV
  730.3a:YBTzT88ZYBTzT88ZPv9YMZ2Gq2qIvUwOasHucVZO
  730.3b:RXTWGGKqY2PILOPjgZ98xcJGTlMNCQgUa83OD/Ed
  730.3c:X3poCy+/Zoowaohlas9gxK4GclMNFx3DabnrkEOF
  730.3d:arxIBDs8tLPnZi/i5HooxBJ+yjDNzPmGapjod+Z0
  730.3e:ibTLZS9yibTLZS9ygD925tJGul1dz8wYaFNwUJhy
  731.1:C5L50JuNdRJMSAJavV9ux6ud2lDNK0f3qqnrMeS7
  731.1a:CAH/nE90CAH/nE909wxHWH9zRqDdF8wC8XCp8e3D
  731.2:bGbi4IdPlS8sH7xogCxmxiX+HlENlpwJalnN8P8S
  731.2a:O9Y3uxyl03cKGrUVSw9YxMSGzCpnFEf4alzeFern
  731.2b:V4Hc01epdujPlpcqSV9mxMSGzCHEFEfIalz8F0rn
  731.2c:gBZBH40tgBZBH40tL24YKRM4xO0ZFlUQarcecVWp
  732.1:F8pks4EeF8pks4Ee6Wxfc/E+KlMN9XJZV3SxRR73
  732.1a:IvevdglYIvevdglY6HR3Q5xVfl3NKX5Fzw/7u3M3
  732.1b:7Vce+Jrl7Vce+JrlRW91s8TgMlviFxM3EqfPTjdB
  732.1c:wa8uSocKwa8uSocKgcYG0QPOzl7cFt39Cb8IzW23
  732.2:jkCKOR3LjkCKOR3LNLnNJPUw7HHuScG/lncWUoyv
  732.2a:YYa8/ZZzcKP1gTMugi9YiyGGrl7p9KdRsnfI+8lo
  732.2b:F2VWQOanp+pbLJYZgx9YOcGGrlpNFs1PwJLS+RZc
  732.2c:1PeF/9s11PeF/9s1Rj9Vg8G+8ZYUIxdya3lSsRgu
  732.3:N3BTkVJQB+fIzdG3Hl9BeytGvIYOEsG7EDfq829s
  732.4:RVkZMID2mZt7Moh6B6x8Eir16yhMF4MXanfwd98u
  732.5:eCwYi0i2Y8V2CJ5p3W98WuEGfYN3ZBM/TnfOTRX0
  732.6:+gQGlqVs+gQGlqVs6W9LKiWG2IpKW0M4anftdcXo
  733.1:YYdx8+R+YYdx8+R+NV9YPzEl9lW7vjS3H34VUS67
  733.2:9Uf9fRee9Uf9fReeNUfGA5YWK+lCzk6qmG9XjIZN
  800.1:GeF5vxjbGeF5vxjbky9NpiEGoNjbe/FGw3zw5089
  800.2:mJrffw7fmJrffw7fq69bp0PGUlDcFbpSODVaPUZY
  800.3:rzUI66N8rzUI66N83DVHNTidyyROdtg9CD7800UG
  800.4:FD+6kkYdFD+6kkYdXaxH3Mzd6ID/Avo/UIzlP0YO
  800.4a:Q6vncQa5SHSIBV1oHm9gxcsGQlvNFvnDaenJrX9O
  800.4b:BgN6zmGPBgN6zmGP+29YAxNGNHGNovlZaOcdcPOs
  800.4c:d2gvvBkld2gvvBklH69BDNPGWlvNFvynHdSVLX9W
  800.4d:JhIqpL2pTinLbxAm4f9YUxuG/ONKjvoe6emdc+Os
  800.4e:AZ4c3kA+AZ4c3kA+nf9YIvuG/Oc99voKaT+d3X+1
  800.4f:3FxO+KdJ3FxO+KdJbD9s7XzG1FM3/voOaa6gH+9Y
  800.4g:3K0fyZ7O3K0fyZ7OgD9V7oEG8l3u5vozH3ZpKBgY
  800.4h:5lkcYFRj5lkcYFRjRi937o7G+WMdVvosV8ZgHB2Y
  800.4i:/JiAZyQE/JiAZyQETQ9T7NEdBO9KJvR4a+sLUEQq
  800.4j:pjX9FmL0pjX9FmL0l69gehPGIHK3VLw7axim2+7u
  800.4k:HZEa7VXqHZEa7VXqI29YnRwGTpQOVvo/at+viV9u
  800.4m:tNz/FCPZtNz/FCPZv19gS5KdyvpbVgeHIaeqU/Mu
  800.4n:gQlw4T7NjdNbFF7xUr9gq/JGSGM3B1agwnndNBDc
  800.4p:LatnJAEbb2rwXwKHyw9g7M6GSyn2ujg0aHZK3Wm5
  800.5:5kiWPgFp5kiWPgFpqnJLOEFWJevKFBoPeKox+qTn
  800.6:0me40KEN0me40KEN4s9YSNgm2lpKvNkKdk6MNW7N
  800.7:aWRPsArN99qfi2/+9yx93NOCxlON2Ng/gsQk40rp
  801.1:gHE3iXfzkLTSGPYPqH9ZNDJGslV8FRnwfDSmfGon
  801.2:fK84fQLSfK84fQLSgp9ugGXlZlnWFSanP6ot4G2S
  801.2a:3McNxUjehJNbq2kiWLi8N90dIlqNFRlVHD8wG0Z4
  801.2b:BSQastpKBSQastpKYLH7heXlZlhNPJnI/tQmZy7Z
  801.2c:HhLHeZU1fRD42WaV6Tv84oXlflyNPsnGrlVmcRMS
  801.2d:Wk/ys68fWk/ys68fzL9TG8XlWUKN73cEHaFm6+Wp
  801.3:9awjRkOT9awjRkOT3Y9YCeXlZlFgFxn3ePaXPV7q
  801.4:uZCwfbUtuZCwfbUtJL9Y5ByGylMNFpncAtLmP56J
  801.5:I4pqLhqqI4pqLhqqNLf87oJ+WlVNG3nScQnMMBhn
  801.5a:wajjxrS5s0+tIBZAFDHn4eXlZlDNPYdLacQU9+7y
  801.5b:aWYtZ8ZK4ecQ8osi3GVs+Py+nlDNFmnDaNLmP5j5
  801.5c:5v1Sh53zzzW2YON7RY927oXlZlMuFvhOVmZjKRKY
  801.6:ArpeVm0qArpeVm0qFuHYJWy+GlMNv6n/h7QtP+7q
  801.7:w6QzV+Z889EDO6weHLHY4jXlZOBNPaJDqjc/Gg9q
  801.7a:YSw0TZviIz+JA+DKYE3BIeu+MOpNFanSaWJsb+ne
  801.8:Jh0gv1fbQSwA44uA5LHYxey+qUlNXVwraGnScXdy
  801.9:ASLbDLjY8ali7bp9zo9YxeyGRUlNFCUiaDZwcXdA
  801.10:p0SyxVdbrLbUZ7OagY9YrKyGnlpNFX0DGWLE++7y
  801.11:7TM8i46MJUtLFA1gwLxY7LylZleNPawDa8qrgV9B
  801.12:CH3fwEoBy2l1rjcjNXE2xXXlZlUYPQwgaUnmIR9T
  801.13:9i19mIDdwqUuHbXDpW9YxGZGZlVNF3nE0Qnm39in
  801.13a:d6aiIMQKJIyMhq1agL92IUyG+leNv2wna8nqgO9y
  801.13b:Hzau8O4b/nwb8XGPLV9ynWYl/UWNKglcdDxrussh
  801.14:0mR03WHy0mR03WHyyV984ZXlFlMNPKnGaPkmlROq
  801.15:ArOaQe33ArOaQe33CL9ugZXlZIeNFPaGaREw+sjS
  801.16:MkVESOiQMkVESOiQlo9VGuXlZnMXZsJ3anfwpIsq
  801.17:t7FFvyTPm5Ii5Uw0Ng9Jx+SGKlpt18nO1QLQ3pNn
  801.18:Y1+ghPf6ZSLDpDCYNLQO8bU+4lVNFMn3EQYflj7P
  802.1:hDMTt59OhDMTt59O/83GxMPEK8DS3sZ/ac6tV0JQ
  802.2:QZZjHj7IQZZjHj7Ib2/YzQPe3OMgiS002snx2Vh7
  802.2a:wJi5RO4/OgwAog2Vgb9WxQ1G/3XuFxEgaO6dkqKb
  802.3:9p5VibWB2HR9p/8u6dkqxQXXGyXRjMgb2/St7ODb
  802.3a:CsrTlq+Lc4DPHLINDc9YFQuG/l9NFSdR8az1UzQq
  802.3b:5bsJCj1i5DN+K5pnqCdYx0LYlv2YzM3FCFGwXYGV
  802.4:e/P2NDdq1pjvm3dIW69Gx5XGsyD7FewHa3Sk8ADl
  802.4a:984fvADB984fvADB359/wQXGWEMMYxg32OV1KEMb
  802.4b:GEQhrqVIGEQhrqVIdDbOeQGj4v9wFS0I20r1c2Mb
  802.5:2NOYo5tWiCCgXveNC69uxwEGxyh9vBa5H3ngeMv6
  803.1:MykqSHRXMykqSHRXwUz8LM82H87bmvFypQzLP0Sg
  803.1a:Z+u0dxAQZ+u0dxAQ/K9YjMXGkND7YvJz83QYPR7n
  803.1b:eZLuIb7aeZLuIb7a/K9YjMXGkNf7YMJZ83QYPR7n
  804.1:diuR9LHVdiuR9LHVqR9YyBTGiNmfKxwmrRVjM08K
  804.2:4GZqSEdh4GZqSEdh6fZYf6Y+GlXNGg42wFI0K+q/
  805.1:cd+iJpO71ySCmPL0q1zVxM/C8lWN2QMda1AeF0yp
  805.2:Q6WA7qqgQ6WA7qqg679YMoTlZhhKZZnPVUZxGjBb
  805.3:rx3HavdupWZd6RZZp6EhxhT9TMpRGtmPwWifPCrO
  805.3a:7cAEzymi92ojWGQZts9PSrgZClp2vkNDHWAb9WrN
  805.3b:hEqDd3swhEqDd3swlx9Pp56ZCuQ2ZtM0H0QqsIrs
  805.4:938FjYuJ938FjYuJ66CKpZEBUtb2COtzj3EPiRCj
  805.4a:H5oHdGBCH5oHdGBC6vEUpF/BohhwN4Ik/9GwVP6D
  805.4b:cXki/5UHcXki/5UH6/9MpGOGpjx9ROl4g8qpU4d8
  805.4c:KyQjV6RiKyQjV6Ri6/9EpTPGXleNVAGI7lQIk4Z6
  805.4d:07pRBRcb07pRBRcb6a9WJsoGqlGlT9sla1DDcsve
  805.5:AQUQCzsIAQUQCzsImpRW/LLdKuKj8J83K0YxgQsE
  805.5a:A69OGRn0A69OGRn0SlGapm/8A2M3u9chVGQ0WW7Y
  805.5b:NXv+UxTVNXv+UxTVeX9VpdAGIHDfTgLharMhEjR5
  805.6:ve++hqxwetoPkeseNcDUxcZdCZGYFskgVvaLFWdn
  805.6a:R+cJaWWHR+cJaWWHSV9+pV6ZajD7Y21La3AqFRrs
  805.7:l7ORfPuEl7ORfPuEg7PUpJZTolMNN+M9aRyqVsZO
  805.8:ynFo5FvtynFo5Fvtwv9GpWE28U0KQrXnHiJqERv6
  805.9:KEi6PdJQKEi6PdJQgf97rcTGklDNZswgIvx0VsJD
  805.10:uOJUYp0tuOJUYp0tn9p8pBEhTAO3HS3Z+3zCF0Gn
  805.10a:BUjvCMp2BUjvCMp2mgoUpQP208M8FMmk2Wlwd9gD
  805.10b:2z7ZTSu2xg7YQNP/6o9qxQTGwlXv5Mdb2WS/VDgb
  805.10c:cr+4f3p2cr+4f3p2gb9YxQfG/3XuFxiga/CdkqAb
  805.10d:rLrKqdtX3lvMdkv7lY97xQXGvlDN5xd3GWS1PArb
  805.10e:AYHhYbbMAYHhYbbMgb9IxQ1G/3XuFxEgaO6dkqKb
  805.10f:sraBfgr0dQsZM7Z9XQn2LQPBLyXaNSwU6WkUVhLb
  806.1:UyBLc73IUyBLc73I61p2EMu+nlMNVBfMVczIJ0Bh
  806.2:N5pddmU4N5pddmU4qLFCv5EwKEMuHq1GrLVIx09w
  806.2a:6SWMRvryEIKIY2qTNJHYx9T+/lMNy3n2aQDIxRWn
  806.2b:E9kxMx9swgNofQH2gIi5xGy+AlDSFvdupClxbOjn
  806.2c:++0oChqa++0oChqaqfBYM6Bu/NmrvXsjBWVIDU8n
  806.3:73VDO+XB73VDO+XBP6I8DMse9oD/5j0LbrXxgO7J
  807.1:r5lQvr0yr5lQvr0ygilm56Tg4lMNJbmMBqGwJ+5S
  807.2:6xodicjU6xodicjUqLFmv5pw4E8uHH1GrLVjU09w
  807.2a:cbU5RdGA4bicZbSI6LHyxe++clQNVgniE6WmQR0q
  807.2b:GCL1SDQu1IccqT2T/6W8xjJgqyh1Gvk/pIi7r8Yn
  807.2c:HlHw4skdHlHw4skdqIlYeFpj4N8SFMZ/pWVDg88V
  807.3:lPQuutZjlPQuutZj+zIPbZsR96ginRgBNzZxguFL
  807.4:Mwmz6dH2Mwmz6dH2qTgmGlTL4l8nxsg0rziJVWlN
  807.4a:4LSG9ATMdecG4mv96oQrgCJBvhDRGkoc+0GqFWNn
  807.4b:GfgBmpnBGfgBmpnBLT9zxcndKDyiFvwwwoQd8Ivp
  807.4c:vIt3y2fFvIt3y2fFvi9gvMPLkpt/VLtP8+Qqixiu
  807.4d:oAbknKkroAbknKkr4W9YaewGkWmJUL3K8zQYP17W
  807.4e:ljg5+tFfljg5+tFfzK9gGNPGNlD7F0o3a32xcRZp
  807.4f:1TIG4L8lUeXDpkJgKG85xKz+OlD7BkSZaFP536gn
  807.4g:3wC16hvl3wC16hvlPw92seEGOHDTV3w7a3hJ2Rdu
  807.4h:ORQ5FFTjORQ5FFTjlL9Y7CSGSlDKmxn3aI+m61s2
  807.4i:I9evOe4tI9evOe4tvi9z6cElZUD3Fv1+83+j61i7
  807.4j:yhCwjlA3lXeG+Os1c89YvCEdIlpN54g+aD9IPX1u
  807.5:8sNGEJ4X8sNGEJ4XRTr248EB4/8YYVw0n3sczRkN
  807.5a:2rmt8s/v2rmt8s/vFP9t7eXlZlKNVLn/abQrb+7p
  807.5b:qbOZTtnjqbOZTtnjek9Y657GHOWK55d3aknrb+7T
  808.1:M0WAQPq0M0WAQPq06pRKp5/dElzNub4CeHwxH2ZE
  808.2:EeLxgmXZEeLxgmXZg1H2pM7J5lDNmmwmYk+xQOz2
  808.3:fNR9G+NTfNR9G+NTqLFCp5/wKEowHl1GrLVjH09w
  808.3a:oLYip0Fk4vUyzVNU/IW8xNygqyhSGMZWpjixg8Yn
  808.3b:7MbGgD0E7MbGgD0EqLHYpu/+blVNF/noQCVmHR8q
  808.4:ZAFJZZspZAFJZZsp6d97pXTG0lMNFvwjaHeDwpTO
  808.5:449oQt4R449oQt4RqX8Ypc/OaMewFPgWGvoGF0DS
  809.1:p9Y+O+Y6p9Y+O+Y6qpR8yLZ+KltdtTJ09cVxg5tG
  809.2:+qvsfV9o+qvsfV9ogjEzpM7JvlDNFmImYk+eQBY2
  809.3:uQIwGIYCuQIwGIYCqLFCy+EwREo8SqL/rWVjUo9G
  809.3a:oso2GeWuL/DlwovfNLH8x1J+WlVNFDJYvQnmpGSn
  809.3b:LLB2m3gHDS7bRVKfJERtxn8x88mr0tk/BQ+XDe8n
  809.3c:63ynJMJ0T7GHzAf2t5kg1YXXzEM7xZ5AzOitPuM5
  809.4:vliDFM26vliDFM26L6h8yeT9UjjeMvILXBnxwpqO
  809.5:W8vrrWimPEPAfZN+qLtYxZGw7yo8FyoenEV4E4jG
  809.5a:hLnzbB8zhLnzbB8zSrx2pp/CcQ2evQwkagScE7TK
  809.5b:t7eRSO64t7eRSO6412x2pO/CFt2ekKAlaIScZ7iK
  809.5c:y1F+YHQqy1F+YHQqN6x2pj/C8jhRGIwRaISwjmT/
  809.6:ayB9v/A3ayB9v/A3qpH7j5Ednltd21Jfa3kDPRhE
  809.6a:cDu1Eh2q/l6hFbXR6V91plElZlDNZDJwAriD6V7J
  809.7:wtNF5191wtNF5191qX8Ypc/OaMe8FPgWGvoGF0DS
  810.1:rWP+onmBrWP+onmB6pfVhLTC5lqN2JD0e5wxdgyp
  810.2:eQVAtRzBqvZ8+OzcqnECxB/CRyl32eL/35VjFgyp
  810.3:EeLxgmXZEeLxgmXZg1H2pM7J5lDNmmwmYk+xQOz2
  810.4:LfSKw5LmLfSKw5LmF8RCpeTBtlwCiGiwj69SF6o7
  810.5:vF+b1WAUvF+b1WAUUX8Ypc/CaMeN2PiWQmoGF0Dp
  810.6:yNMRV1YhyNMRV1YhLCb93GO+klENfsw/5YGk4NVW
  810.7:DwYkuKOP2PNKv60gq6BmxBqCRylR24mZw5VwFPyp
  810.8:Zi2laG3/WQ1YPo5MqnxfxPEC1you2qoFv5V434yp
  810.8a:gSL/58ak396nO+yem29YpN/GFvp3FNAlajWtgDik
  810.8b:INWdfpTwINWdfpTwH29gpW/GBOx9kKAva8Qghf76
  810.8c:5DX0TZURsQXrHSg3A2xBxT/2jyvFIYAiZUiwcXi7
  810.8d:Gr38GtkW7nKUES8MC29Bx3/GjyvYkYAia8iwUXij
  810.9:SDf7TeGybSzxVFauA8i8p//+qlINF7ii8MnSFTRk
  810.9a:Kx4dhL9meCzyGTJuA/9CpC/GmlMNI6iWaW6qZos9
  810.9b:gyFq9PeYgyFq9PeYA/G8plE0xlGKIii1V8IJP87Z
  810.9c:9G5sND6TMwXtwgRHA29Pp1/yjlbH0IA5PqaGU/Wq
  810.9d:2k/iMzoHJkoGIvEFA692pmEGllDNxbibavoAlxO6
  810.9e:3xpsaC103xpsaC10vR9YKWSG5ug3DlknaXQtPM7S
  810.9f:B9I5OmCFB9I5OmCF6s9Kp9EG5lDNYJJJa3nxlIZz
  810.9g:6M336EPu6M336EPukv9apo/DtvM3Hfsea1sDlgOd
  810.9h:prWeRIwKprWeRIwKSv9Yp5EGxlMNH81pa36G+ROX
  810.10:Ds3rk3YfDs3rk3Yf6Y9sp/wGqBxGcv2OfRn6FNMF
  810.10a:jz7TSq0wjz7TSq0wPv91p3/d3lMN0gSiaWnjUoOI
  810.10b:PKjd+BXuPKjd+BXukv9Tp30G5oM3kQAlasH2USiz
  810.10c:FApQ0BlFFApQ0BlFyv9Ypo/Gboq3nQ6eayscl4U7
  810.10d:QQ35QPv5QQ35QPv5dF9CxeLGflDNF4JiaWnLUoLo
  810.11:fZE4IayTfZE4IayTqo99pzkChlkN21wqV3mO8typ
  811.1:Rdo3DBbxRdo3DBbxvCRLL1T+6lPNu/JjeuwuH2M3
  811.2:3jBN/Hfm3jBN/HfmqLFCv5Ew65ouHq1jrLVj209w
  811.2a:hWoVCQuTfYO91qqmNLH4xHJ+WlVNGCn/QQ4mFGhn
  811.2b:E9kxMx9swgNofQH2gIi5xGy+AlDSFvdupClxbOjn
  811.2c:kIGkS7S5kIGkS7S5qfRYMnul/5sr/XUjBWVu2p8n
  811.3:q4TplHp1hjhU9FJ6gq9Kp5/4slD8FSgNg2noREBD
  811.4:6Pvji8sG6Pvji8sG6Y9Y8hoG3NK/CMlApXitPuJ5
  811.5:SSCBK8xHSSCBK8xHnX8Ypc/8a5eGFPgWDvzGF0DS
  900.1:jeGbPjXFjeGbPjXFk69XyTLGoNjne/Fdwpea5+uK
  900.2:XchzMJGbXchzMJGbm1x85VvSU8I8c03lUg9hqeDB
  901.1:Rl7LdTHhRl7LdTHhqLxt5NECRMoTFNo8XVY7UQ59
  901.2:WP3D27mBPbESzzSSqIxIxNy+olMSF3nWWQZIg0Zn
  901.3:k5krZwZkjbDOUQTjO18hxaJda8DN2Xd8XanMPRGE
  901.3a:SA4nJOkESA4nJOkE0628j/1R6uDZOXDb5vawRQ9j
  901.4:UMbUTYPMUMbUTYPM0VxE5eE+ylRNFQo8JfJdEItC
  901.5:+o3uQGIxEDjKVIT+sT9HxtgtylLNFI83YzQ1eIrR
  901.6:mebw/+ZGmebw/+ZGyw9g7MIGNlJNvsg8asQvV272
  901.7:dZpA3NTOdZpA3NTO0u92M50GlljNFBwW7VjdijZE
  901.7a:q6/7snH9q6/7snH90w9DVnDGRkVJ5818Jsjkc+uE
  901.8:u4lWpi4VLkM9GKh/UeoQ2M1dHO7NFGILwFKqfaW9
  901.9:6Toxrd1o2qaoVbAqzp9YYcPdHlMNFLmhCDQwtQ7Q
  901.9a:BRvmnaiDBRvmnaiDH6iVdUJr8hhInsmua+BwVQdB
  901.9b:oTye96TLu776SbBf56+IxeJRoyhUns7/avBZVQ3B
  901.9c:Yhu6AzGKbrRQ44hL/6/IxK1rDyhKFs7laUBuVQ+B
  901.9d:KaZIjTzTKaZIjTzTgI9ohyKGYlDFO4J6nkQSc2+V
  901.10:Luq7rtXCAG5VOsw7H69gxMVGylvNo0y8asQaLX9c
  901.10a:s1xkMVROs1xkMVROHk9geKJGGhhWhQo8aUn0rcUU
  901.10b:qSC4/BsaqSC4/Bsagvb8xXZXqFLmQvonZeCI3DMW
  901.11:b0vHJm2IZISWEB+bJa9Hx8KGMleNcGeiaaQa8o7R
  901.11a:lT1KjBKQPxqi6PwOg9xgxYE+OO6NSUH8JsnkidR2
  901.11b:5VJ4axJt5VJ4axJtG69gTOJGohhJccV8JtnkcyBZ
  901.11c:H14l3GzhH14l3Gzh069CPUEGahDJZQd8a3AwyRTa
  901.12:tpd3n/Yrtpd3n/YrqLxNMwEC7qou223nvAZyU0yp
  901.12a:3CWdNv5g3CWdNv5g6Yc7h8dgy0QQVw/i/AQKZy7H
  901.12b:Em7A8uxzEm7A8uxzgw9g7M6GNlNNuNgCaRSvVtGb
  901.12c:NTbgbezUNTbgbezUgv9GpMeGplDNAIMLwlnkTalo
  901.12d:zUx4HHuPzUx4HHuPgD98pMoG6lM7NsS/FHi5kxZD
  901.13:8KVp4BjGzzUP3wyGNRQcxbU+4lVNFMn3EQYflj7n
  901.14:LoOHqqUNLoOHqqUN0iUm4cKb488YHLg8rtskd6De
  901.14a:hAU5t+cTs3qb1ysAgGx8xCJ+olpHGfo8ZWswk/sW
  901.14b:zhDu0sG6zhDu0sG6aw9g7aPdNHfKFIw8GDJuc602
  901.15=l1T27Rzel1T27Rzew197C8dtyOsf1sDmPA5LLq3n
  901.15a:YLRBANCCYLRBANCCpW8YDMBda8KNl3drPHZMYRZn
  901.15b:u4HlG+GRu4HlG+GRS1x85MClalnNhjDNPAZvLqB2
  901.15c:Q7J96GbEQ7J96GbE/628x8JgyNeVGUpVaAJ0gIoo
  902.1:f8Hk5C5hf8Hk5C5hqLxtMNDd4lDNFNIFJWY7LllB
  902.2:Sj2zmTFFSj2zmTFFtyx5pcD4FTtHlLgdPXnV60ZQ
  902.3:RV0fPHz0RV0fPHz00VxhvZDa2dFW2BJEJan7Ef0E
  902.4:LLofjN5WXWjE2kkHAWa8OWD+tlrNIJi1YpQ4cP7y
  902.5:znkanYGnznkanYGn6YcqJyD+qlMNa/q1YoQJcY7y
  902.5a:WWnayIyZS1KDACXYQy9sxcDGal1N2kTZ8EQtc07U
  902.5b:pgcv80O9vlDPY0tQtYcqsyD+qlMNa/q1YAQrcY73
  902.6:HyxMZLHQHyxMZLHQ0Vx2xZE+4lJNvfwnZskdN202
  902.7:K1kDAYMzK1kDAYMz0u92V50G4ljNFBwW7VkdijZE
  903.1:ausu94Tqausu94TqqL9wMYoGyhXuFalFoA579u5S
  903.2:czJGOsTp+qiISXhe5IxIxNy+olMSF3nWWQnmg0Zn
  903.3:1sWvuNOKs+6xf+s6gu92gelGylXNDqdhwtI6Ep9R
  903.3a:U9ApwCLJXdfyN8F24j9KxjidyyM3j8ErwAtj1jXY
  903.3b:dtB3GaiIdtB3GaiIv69nEeJGplhNF3wlayFwcs9m
  903.3c:MrnS0dL8MrnS0dL8U69JFNJG0lhNG3m9aykwcIwu
  903.3d:xhl9itrpxhl9itrp5s987fJGKgTxxf5YaFbwU3Oq
  903.3e:9q+VpqA39q+VpqA3T192B/kGylMNvSwdaX/tMEOV
  903.4:kqjpvQiBYWJSRCWSuF92x5fGhlKfKXwMOFVpUxBK
  903.4a:ZLBAe9fpZLBAe9fpdN98gffGQlKNjdnYaFcqU+/o
  903.4b:CWSLc9/93Y7RtCt25+92LePGynNpjhw6aXQtjs7A
  903.4c:3ljLVHkJ74goWAO3z6f5xsJZpy/FGWDU1FUyUiTW
  903.4d:qHPUQ51/Dv+WfTMjU6ouxiJ+8lbNxZveZFnyUTTD
  903.4e:qPgmuDpNthjPLABgcof8x5k+alENZx1daFByUQT/
  903.4f:EiHfXzBQEiHfXzBQ5f9YWQ9dUljNSZ9eascIlVvE
  903.5:2Pudmldq2Pudmldq6L1Na/Jwyhouiq3/XAnjfc7p
  903.5a:gB2A31KmgB2A31KmpXZ2h9UyyUTlFEdGteSdsdjn
  903.5b:RwdmEfdwxm4M6nEd5V80xaEdy89NlkdZhScMXRGs
  903.5c:AsKSzirYZKbODhmn5Ce2gBJ+yl6NKfwvaFc5UEE3
  903.5d:H18jJKZ+iDxT8+DV56hzBBJ+ylNNbZ4vaFcIULZD
  903.5e:rbO/hVchrbO/hVchkEyXtKo4H8KlB0pponymzMKz
  903.6:GcPqKudZGcPqKudZg8923xbGylR4vdJ3EEQdtM7U
  903.7:rkxG/CB2rkxG/CB2ANcpJoDlZldnFgiiwXQg15r8
  903.8:kITAc5vNkITAc5vN5o9m2cJ+UzM3S05Vwqcdts7G
  903.9:Gp1EJagTGp1EJagT5Vt2pXPNUdulVfunX/cd4sZg
  903.9a:irYD8r+KUr9LQjgw5V9BxJJGxyvKFTwiaVcwsXZU
  903.9b:lJ4XzdSzviIgPIIc5Vo2xZ22q/U3vTwRamcdsKZ1
  903.9c:kCpMIchFFg2dAD7w5B9YxZEGTO28FVwlaDNwDbrd
  903.10:LI7oeTskiRNTHTAeqLtYxZGw7y9uFyoQnEVpEnjD
  903.10a:NCiByIuUeqGT21Wdg2xBx5m+qlvN1EAiwGsw2XiW
  903.11:imriAm0qimriAm0q5C9T7Iy3M8uIFCj2TzcmTe8w
  903.11a:GF/cp0vNGF/cp0vN5C9Yq5yGylrN/ja2aFQmUI7z
  903.12=iQj+tZ4xiQj+tZ4xUsU7TJMamX4C1xlY/QcIr2Hn
  903.12a:OtiRngKuOtiRngKuqLotM+J+OlMNGq3ZZAV7uFGn
  903.12b:J9jj+7HeJ9jj+7HeScVS5fvRtUv+FQRTwnUKbHrw
  903.12c:atcrrkdQatcrrkdQ6u92geXGyCXyDqdhut4fEpZR
  903.12d:f+NUIP5Hf+NUIP5HpEZ2W9URyUTiFEdNteSdsWjx
  903.12e:QXvoaIGQrdLGRLCwp692x5JGylDNb3wNaAQ5mSFf
  903.12f:G7jCqPPaG7jCqPPaAyxCpwJIohriIJiQEhz7v0bQ
  903.12g:M/Vw4dwJM/Vw4dwJ4s9YSNgI2lpKvNkKdk6MNW7N
  903.12h:MU8C/l4GUCDXI1pl5hxBxvTXTAP5Bo6Yans+DXdd
  903.13=rH2uYIIzrH2uYIIz9KP1z58YHSUlYu2ZfIBNvyN6
  903.13a:FrXTzHNIFrXTzHNInyotpEGsOlVNINkfVtQKUH7n
  903.13b:pXDW3FzupXDW3Fzu889f3EJdalmFp9R3VsmHmbiE
  903.13c:JM9U2MgEJM9U2MgE619H+f+UE2hBhvwoVXnQ84Zg
  903.13d:MSdXQjFsMSdXQjFsP1G8Cw8da2M7I7SiV8n5PZZc
  903.13e:oaqaARFooaqaARFogh9I40JGk1DvemO38xQcDc7O
  903.13f:dTmC4lPOJ3UwX+Venr9bxCfdylDvFddDajn65SZg
  903.13g:vqH6VO2NZtKZSs6DYVf8Z5oQE82zrgO0fxfde9N9
  904.1:ZwyCICPvZwyCICPvqLptpusevlCNqj3MuUP7+T3/
  904.2:fOEAkGLA1P/lxnIcXIxIxByUo6MSF1ZWpgiCF0jn
  904.2a:C5a86MLlC5a86MLlg6RWxEJ+rlDNzyj/EZY71SoW
  904.2b:PkugGBbyPkugGBbyYXQWpE/+ElzNIb1/NZdx4u9m
  904.3:tRMS4GK8Zuz7hU30pmxhJaE+ylEN2XJMGan71RZ6
  904.4:rwuf21zSrwuf21zS0Vx25eE+ylxNFQotJ/Jdg7tU
  904.5:/Tlm4326/Tlm4326A6+8bKJl4hCiIBiJIC6a1Qu/
  904.6:Y+DCVYYBY+DCVYYBgix8GeE+zl9N2foNE3GL1RC4
  904.7:P/Xc3nFCP/Xc3nFC0Vx2xZE+olJNvfwnZskdN202
  904.8:t99uM8ljt99uM8lj0u92V50G7ljNFBwW7VkdijZE
  904.9:sr+qJ8TptTic9IkH0u9Yx4PGMlCNFWdLs1makX7B
  904.10:wQdQBFnRQfe/3xellT9BxZgGyHBKFIWia/NwGXdk
  904.11:BRXq46nWhGP8WGhv0Yo2xgJ9xyM3GjQqJ/ndNsKg
  904.12=qjY6Um1GqjY6Um1GCp37bpRIv5g410LLlnvuP2Cn
  904.12a:/Mg6DFAwIX/dLwNd6IxEx+dgytMSH1/IHHQCm07P
  904.12b:uftV8dxGuftV8dxG64oA+MJ2aQM3B2wtwc/g8nYc
  904.12c:IP0kkLknIP0kkLkn669KaNDGqhM4dCyLnXSIDRri
  904.13=j5F4b9eVj5F4b9eVRlC7zn8t50BlR20z5b0WD2nn
  904.13a:V8QKPWYGUq+3TTBb5LxExzdwUZ93aalIHHc7F0rn
  904.13b:/MsClFT95Uxj9INQg89bpevC5lCN2XiJT4V7FRyp
  904.13c:BS/Bt8vWvVxPl235gwxBL5/zFlvNJYoiaGwwFXdw
  904.13d:Wmy0OfSvWmy0OfSvpa885aTdy8C8Fkd/g2eM1FG/
  905.1:RYQgpZILRYQgpZIL1yxWpEGgqlVNINkfVtQKUH7U
  905.1a:RZJZZxDrRZJZZxDrg89f3E7dalDFp2d3VFmHUbiE
  905.1b:JM9U2MgEJM9U2MgE619H+f+UE2hBhvwoVXnQ84Zg
  905.1c:Gx4al64OtNE//NlX0N98xw8dT2MFI7SiV8n5DDZd
  905.1d:mymU5syGovXtZ+5jYp9H85PGflfN2spSTwQ7mH7y
  905.2:HnkrlOJuHnkrlOJuJz98/LPd3U25VMk0AZ4XsWGE
  905.2a:ZI/JjBl9ZI/JjBl92h9YNcPvhhMNFXJDaznWVWBO
  905.2b:ZyGKjAE7ZyGKjAE71TEP/cPDvqXIZuHMqIntVnZC
  905.2c:UOxspOm8UOxspOm8Ia95ThJGBht3ZugtH0odN1ZC
  905.3:5GGwtgjeDk9wVrrdqIxIxNy+olMSF3nWWQSwg08n
  905.4:BLhhMZj7BLhhMZj7gVx2vf1+MlfNVfgYd/QdsH7s
  905.4a:MbIGqDIb93PX+ROkMf+oxcEKvyLgvJ8+JkFl9QZO
  905.5:GEskbuRMGEskbuRMgVx2xZJ+olJNhNwnZ/Sd/sB2
  905.6:OHpnzoXQOHpnzoXQANc8JoD+ZldnFgii3XQg1Rri
