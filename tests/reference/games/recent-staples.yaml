# Rulings on much-played cards of recent years. Expected values come from the rules and the cards' text.
---
title: '"That creature" is the one that was sacrificed, and not "any target"'
players:
  - {name: Alex, battlefield: [{card: 'Minsc & Boo, Timeless Heroes', as: m}, {token: Hamster, power: 4, toughness: 4}]}
  - {name: Bianca}
steps:
  - {activate: m, by: Alex, ability: '-2'}
  - {resolve: all, choices: [{by: Alex, pick: [Bianca]}]}
  - {expect: {players: {Alex: {hand: 4}, Bianca: {life: 16}}}}
---
title: Teysa repeats what triggers on a death, and not what triggers on the sacrifice
players:
  - {name: Alex, battlefield: [Teysa Karlov, Mayhem Devil, Thragtusk, Viscera Seer]}
  - {name: Bianca}
steps:
  - {activate: Viscera Seer, by: Alex, choices: [{by: Alex, pick: [Thragtusk]}, {by: Alex, pick: [Bianca]}, {by: Alex, order: [{ability: Mayhem Devil}, {ability: Thragtusk, nth: 1}, {ability: Thragtusk, nth: 2}], if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, pick: []}]}
  - {expect: {players: {Bianca: {life: 19}}, count: [{token: Beast, is: 2}]}}
---
title: Hushbringer stops what triggers on a death, and not what triggers on the sacrifice
players:
  - {name: Alex, battlefield: [Hushbringer, Mayhem Devil, Doomed Traveler, Viscera Seer]}
  - {name: Bianca}
steps:
  - {activate: Viscera Seer, by: Alex, choices: [{by: Alex, pick: [Doomed Traveler]}, {by: Alex, pick: [Bianca]}]}
  - {resolve: all, choices: [{by: Alex, pick: []}]}
  - {expect: {players: {Bianca: {life: 19}}, count: [{token: Spirit, is: 0}]}}
---
title: Torpor Orb stops neither "leaves your graveyard" nor "you create a token"
players:
  - {name: Alex, battlefield: [Torpor Orb, Desecrated Tomb, Mirkwood Bats, Swamp], hand: [Reanimate], graveyard: [Elvish Visionary]}
  - {name: Bianca}
steps:
  - {cast: Reanimate, by: Alex, targets: [Elvish Visionary]}
  - {resolve: all}
  - {expect: {count: [{token: Bat, is: 1}], players: {Bianca: {life: 19}, Alex: {hand: 0}}}}
---
title: Two Academy Manufactors make three of each
players:
  - {name: Alex, battlefield: [2 Academy Manufactor, Plains], hand: [Thraben Inspector]}
  - {name: Bianca}
steps:
  - {cast: Thraben Inspector, by: Alex}
  - {resolve: all, choices: [{by: Alex, first: {card: Academy Manufactor, nth: 1}, if_asked: true}]}
  - {expect: {count: [{token: Clue, is: 3}, {token: Food, is: 3}, {token: Treasure, is: 3}]}}
---
title: Aclazotz draws a card for each opponent who can't discard
players:
  - {name: Alex, battlefield: [{card: 'Aclazotz, Deepest Betrayal', as: a}]}
  - {name: Bianca, hand: [Shock]}
  - {name: Carissa}
  - {name: Dan}
steps:
  - {attack: {a: Bianca}, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 2}}, cards: {Shock: {zone: graveyard}}}}
---
title: Each of Adeline's tokens attacks one opponent or their planeswalker
players:
  - {name: Alex, battlefield: [{card: 'Adeline, Resplendent Cathar', as: a}, Grizzly Bears]}
  - {name: Bianca, battlefield: [Jace Beleren]}
  - {name: Carissa}
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Jace Beleren]}]}
  - {expect: {count: [{token: Human, attacks: Jace Beleren, is: 1}, {token: Human, attacks: Carissa, is: 1}]}}
---
title: Agadeem's Awakening takes cards of different mana values up to X
players:
  - {name: Alex, hand: [{card: Agadeem's Awakening, as: a}], battlefield: [5 Swamp], graveyard: [Grizzly Bears, Memnite, Walking Corpse, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: a, by: Alex, x: 2, targets: [Grizzly Bears, Walking Corpse], refused: true}
  - {cast: a, by: Alex, x: 2, targets: [Hill Giant], refused: true}
  - {cast: a, by: Alex, x: 2, targets: [Grizzly Bears, Memnite]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}, Memnite: {zone: battlefield}}}}
---
title: Agatha's Soul Cauldron triggers when it exiles a creature card
players:
  - {name: Alex, battlefield: [{card: Agatha's Soul Cauldron, as: a}, Grizzly Bears]}
  - {name: Bianca, graveyard: [Prodigal Sorcerer]}
steps:
  - {activate: a, by: Alex, targets: [Prodigal Sorcerer]}
  - {resolve: top}
  - {expect: {game: {stack: 1}}}
  - {resolve: all}
  - {activate: Grizzly Bears, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 19}}, cards: {Grizzly Bears: {power: 3, toughness: 3}}}}
---
title: Amped Raptor's card is paid for with energy
players:
  - {name: Alex, counters: {energy: 1}, hand: [Amped Raptor], battlefield: [2 Mountain], library: [Forest, Grizzly Bears]}
  - {name: Bianca}
steps:
  - {cast: Amped Raptor, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, cast: Grizzly Bears}]}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}}, players: {Alex: {counters: {energy: 1}}}}}
---
title: Atraxa takes one card for each type, and an artifact creature counts as either
players:
  - {name: Alex, hand: [{card: 'Atraxa, Grand Unifier', as: a}], battlefield: [4 Forest, Plains, Island, Swamp], library: [Memnite, Grizzly Bears, Hill Giant, Shock, Sol Ring]}
  - {name: Bianca}
steps:
  - {cast: a, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears, Hill Giant], refused: true}, {by: Alex, pick: [Memnite, Grizzly Bears, Sol Ring], refused: true}, {by: Alex, pick: [Memnite, Grizzly Bears, Shock]}]}
  - {expect: {players: {Alex: {hand: 3, library: 2}}}}
---
title: Aven Interrupter taxes a spell from a graveyard
players:
  - {name: Alex, battlefield: [5 Mountain], graveyard: [Firebolt, Faithless Looting]}
  - {name: Bianca, battlefield: [Aven Interrupter]}
steps:
  - {cast: Firebolt, by: Alex, using: flashback, targets: [Bianca], refused: true}
  - {cast: Faithless Looting, by: Alex, using: flashback}
  - {expect: {count: [{tapped: true, is: 5}]}}
---
title: Bolas's Citadel casts for life, with an X of zero
players:
  - {name: Alex, battlefield: [Bolas's Citadel], library: [Hill Giant, Forest, Endless One]}
  - {name: Bianca}
steps:
  - {cast: Hill Giant, by: Alex}
  - {resolve: all}
  - {play: Forest, by: Alex}
  - {cast: Endless One, by: Alex, x: 2, refused: true}
  - {expect: {players: {Alex: {life: 16}}, cards: {Hill Giant: {zone: battlefield}}}}
---
title: Chandra transforms once she has dealt three damage in a turn
players:
  - {name: Alex, battlefield: [{card: 'Chandra, Fire of Kaladesh', as: c}, 2 Mountain], hand: [{card: Shock, as: a}, {card: Shock, as: b}]}
  - {name: Bianca}
steps:
  - {activate: c, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {cast: a, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {activate: c, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {expect: {cards: {c: {transformed: false}}}}
  - {cast: b, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {activate: c, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {expect: {cards: {c: {transformed: true}}}}
---
title: Crackling Drake counts its owner's cards in exile and in the graveyard
players:
  - {name: Alex, battlefield: [Crackling Drake], graveyard: [Shock, Forest], exile: [Divination]}
  - {name: Bianca, graveyard: [Opt]}
steps:
  - {expect: {cards: {Crackling Drake: {power: 2, toughness: 4}}}}
---
title: Cut Down adds power and toughness together
players:
  - {name: Alex, hand: [Cut Down], battlefield: [Swamp]}
  - {name: Bianca, battlefield: [Hill Giant, {card: Centaur Courser, counters: {-0/-1: 1}}]}
steps:
  - {cast: Cut Down, by: Alex, targets: [Hill Giant], refused: true}
  - {cast: Cut Down, by: Alex, targets: [Centaur Courser]}
  - {resolve: all}
  - {expect: {cards: {Centaur Courser: {zone: graveyard}}}}
---
title: Dauthi Voidwalker plays only a card with a void counter
players:
  - {name: Alex, battlefield: [{card: Dauthi Voidwalker, as: d}, 3 Swamp], hand: [Murder]}
  - {name: Bianca, battlefield: [Hill Giant], exile: [Serra Angel]}
steps:
  - {cast: Murder, by: Alex, targets: [Hill Giant]}
  - {resolve: all}
  - {activate: d, by: Alex}
  - {resolve: all}
  - {cast: Serra Angel, by: Alex, refused: true}
  - {cast: Hill Giant, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Hill Giant: {controller: Alex}}}}
---
title: Drown in the Loch goes by the graveyard of the target's controller
players:
  - {name: Alex, hand: [{card: Drown in the Loch, as: d}], battlefield: [Island, Swamp], graveyard: [5 Forest]}
  - {name: Bianca, battlefield: [Hill Giant, Grizzly Bears], graveyard: [2 Island]}
steps:
  - {cast: d, by: Alex, modes: [2], targets: [Hill Giant], refused: true}
  - {cast: d, by: Alex, modes: [2], targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: graveyard}}}}
---
title: The card that Elite Spellbinder exiles costs two more
players:
  - {name: Alex, hand: [Elite Spellbinder], battlefield: [3 Plains]}
  - {name: Bianca, hand: [Shock], battlefield: [3 Mountain]}
steps:
  - {cast: Elite Spellbinder, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Shock], if_asked: true}]}
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - {expect: {count: [{tapped: true, controller: Bianca, is: 3}]}}
---
title: Fires of Invention allows two spells, on its controller's turn
players:
  - {name: Alex, battlefield: [Fires of Invention, 2 Plains], hand: [Grizzly Bears, Hill Giant, Opt, Shock]}
  - {name: Bianca}
steps:
  - {cast: Hill Giant, by: Alex, using: alternative, refused: true}
  - {cast: Grizzly Bears, by: Alex, using: alternative}
  - {resolve: all}
  - {cast: Shock, by: Alex, using: alternative, targets: [Bianca]}
  - {resolve: all}
  - {cast: Opt, by: Alex, using: alternative, refused: true}
  - {advance: {turn: Bianca, step: upkeep}}
  - {cast: Opt, by: Alex, using: alternative, refused: true}
---
title: Damage "to one or more players" triggers once for two of them
players:
  - {name: Alex, hand: [Forth Eorlingas!], battlefield: [3 Mountain, Plains]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {cast: Forth Eorlingas!, by: Alex, x: 2}
  - {resolve: all}
  - {attack: [{creature: {token: Knight, nth: 1}, against: Bianca}, {creature: {token: Knight, nth: 2}, against: Carissa}], by: Alex}
  - {advance: combat-damage}
  - {expect: {game: {stack: 1}}}
  - {resolve: all}
  - {expect: {game: {monarch: Alex}}}
---
title: Giada does not count the Angel that is entering
players:
  - {name: Alex, battlefield: ['Giada, Font of Hope', 5 Plains], hand: [Serra Angel]}
  - {name: Bianca}
steps:
  - {cast: Serra Angel, by: Alex, pay: [5 Plains]}
  - {resolve: all}
  - {expect: {cards: {Serra Angel: {power: 5, toughness: 5}}}}
---
title: Guardian Project draws only for a creature with no namesake
players:
  - {name: Alex, battlefield: [Guardian Project, 4 Mountain], hand: [{card: Memnite, as: a}, {card: Memnite, as: b}, {card: Ornithopter, as: c}], graveyard: [{card: Ornithopter, as: d}]}
  - {name: Bianca}
steps:
  - {cast: a, by: Alex}
  - {resolve: all}
  - {cast: b, by: Alex}
  - {resolve: all}
  - {cast: c, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 1}}}}
---
title: Hydroid Krasis rounds down each time
players:
  - {name: Alex, hand: [Hydroid Krasis], battlefield: [6 Forest, Island]}
  - {name: Bianca}
steps:
  - {cast: Hydroid Krasis, by: Alex, x: 5}
  - {resolve: top}
  - {expect: {players: {Alex: {life: 22, hand: 2}}}}
---
title: Jeweled Lotus pays only for a commander
game: {variant: commander}
players:
  - {name: Alex, battlefield: [Jeweled Lotus], command: [{card: 'Isamaru, Hound of Konda', commander: true, as: i}], hand: [Savannah Lions]}
  - {name: Bianca}
steps:
  - {tap_for_mana: Jeweled Lotus, by: Alex, mana: WWW}
  - {cast: Savannah Lions, by: Alex, refused: true}
  - {cast: i, by: Alex}
  - {expect: {players: {Alex: {mana: WW}}}}
---
title: Kaito is a creature, and no planeswalker, during his controller's turn
players:
  - {name: Alex, battlefield: [{card: 'Kaito, Bane of Nightmares', as: k}]}
  - {name: Bianca}
steps:
  - {expect: {cards: {k: {types: [Creature], power: 3, toughness: 4, keywords: [hexproof]}}}}
  - {activate: k, by: Alex, ability: '+1'}
  - {resolve: all}
  - {expect: {cards: {k: {power: 4, toughness: 5}}}}
  - {advance: {turn: Bianca, step: upkeep}}
  - {expect: {cards: {k: {types: [Planeswalker]}}}}
---
title: Karn takes an artifact from outside the game or from exile
players:
  - {name: Alex, battlefield: [{card: 'Karn, the Great Creator', as: k}], sideboard: [Sol Ring, Shock], exile: [Memnite]}
  - {name: Bianca, exile: [Ornithopter]}
steps:
  - {activate: k, by: Alex, ability: '-2'}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Memnite], offered: [Memnite, Sol Ring]}]}
  - {expect: {cards: {Memnite: {zone: hand}}}}
---
title: Kroxa spares only an opponent who discarded a nonland card
players:
  - {name: Alex, hand: [{card: 'Kroxa, Titan of Death''s Hunger', as: k}], battlefield: [Swamp, Mountain]}
  - {name: Bianca, hand: [Shock]}
  - {name: Carissa, hand: [Forest]}
  - {name: Dan}
steps:
  - {cast: k, by: Alex}
  - {resolve: all, choices: [{by: Alex, order: [{ability: k, nth: 1}, {ability: k, nth: 2}], if_asked: true}]}
  - {expect: {players: {Bianca: {life: 20}, Carissa: {life: 17}, Dan: {life: 17}}}}
---
title: Etching of Kumano exiles a creature that its controller's spell damaged
players:
  - {name: Alex, battlefield: [{card: Kumano Faces Kakkazan, transformed: true}, Mountain], hand: [Shock]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: exile}}}}
---
title: Kynaios and Tiro give a card to each opponent who put no land
players:
  - {name: Alex, battlefield: [Kynaios and Tiro of Meletis]}
  - {name: Bianca, hand: [Forest]}
  - {name: Carissa, hand: [Island]}
steps:
  - {advance: end}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}, {by: Bianca, accept: true}, {by: Carissa, accept: false}]}
  - {expect: {cards: {Forest: {zone: battlefield}}, players: {Alex: {hand: 1}, Bianca: {hand: 0}, Carissa: {hand: 2}}}}
---
title: Liliana leaves an opponent one permanent of each type
players:
  - {name: Alex, battlefield: [{card: 'Liliana, Dreadhorde General', as: l, counters: {loyalty: 9}}]}
  - {name: Bianca, battlefield: [Memnite, Grizzly Bears, Sol Ring, Forest, Island]}
steps:
  - {activate: l, by: Alex, ability: '-9'}
  - {resolve: all, choices: [{by: Bianca, pick: [Memnite]}, {by: Bianca, pick: [Grizzly Bears]}, {by: Bianca, pick: [Forest]}]}
  - {expect: {players: {Bianca: {battlefield: [Memnite, Grizzly Bears, Forest]}}}}
---
title: A card with companion plays like any other
players:
  - {name: Alex, battlefield: [Lurrus of the Dream-Den, 3 Forest], graveyard: [Memnite, Ornithopter, Centaur Courser]}
  - {name: Bianca}
steps:
  - {cast: Centaur Courser, by: Alex, refused: true}
  - {cast: Memnite, by: Alex}
  - {resolve: all}
  - {cast: Ornithopter, by: Alex, refused: true}
---
title: Mosswood Dreadknight is cast from the graveyard only as an Adventure
players:
  - {name: Alex, battlefield: [{card: Mosswood Dreadknight, as: m}, 2 Forest, 2 Swamp, Mountain], hand: [Shock]}
  - {name: Bianca}
steps:
  - {cast: Shock, by: Alex, targets: [m]}
  - {resolve: all}
  - {cast: m, by: Alex, refused: true}
  - {cast: m, by: Alex, face: Dread Whispers}
  - {resolve: all}
  - {expect: {cards: {m: {zone: exile}}, players: {Alex: {life: 19}}}}
---
title: Nethergoyf escapes for four card types
players:
  - {name: Alex, graveyard: [{card: Nethergoyf, as: n}, Memnite, Shock, Forest, Island], battlefield: [3 Swamp]}
  - {name: Bianca}
steps:
  - {cast: n, by: Alex, using: escape, choices: [{by: Alex, pick: [Memnite, Shock], refused: true}, {by: Alex, pick: [Memnite, Shock, Forest]}]}
  - {resolve: all}
  - {expect: {cards: {n: {power: 1, toughness: 2}}}}
---
title: Orcish Bowmasters spare the first draw of a draw step
players:
  - {name: Alex, battlefield: [Orcish Bowmasters]}
  - {name: Bianca, battlefield: [Howling Mine]}
steps:
  - {advance: {turn: Bianca, step: draw}}
  - {expect: {game: {stack: [Howling Mine]}}}
  - {resolve: all, choices: [{by: Alex, pick: [Bianca]}]}
  - {expect: {players: {Bianca: {life: 19}}, count: [{token: Army, is: 1}]}}
---
title: Everywhere has every basic land type
players:
  - {name: Alex, hand: [{card: Overlord of the Hauntwoods, as: o}], battlefield: [3 Forest]}
  - {name: Bianca}
steps:
  - {cast: o, by: Alex, using: impending}
  - {resolve: all}
  - {expect: {count: [{token: Everywhere, tapped: true, subtypes: [Plains, Island, Swamp, Mountain, Forest], is: 1}]}}
---
title: Paradoxical Outcome counts only the cards that come to its caster's hand
players:
  - {name: Alex, hand: [Paradoxical Outcome], battlefield: [4 Island, Memnite, {card: Sol Ring, owner: Bianca}]}
  - {name: Bianca}
steps:
  - {cast: Paradoxical Outcome, by: Alex, pay: [4 Island], targets: [Memnite, Sol Ring]}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 2}, Bianca: {hand: 1}}}}
---
title: Pelt Collector compares its power with that of a creature that died
players:
  - {name: Alex, battlefield: [{card: Pelt Collector, as: p}, Serra Angel, 3 Swamp], hand: [Memnite, Murder]}
  - {name: Bianca}
steps:
  - {cast: Memnite, by: Alex}
  - {resolve: all}
  - {cast: Murder, by: Alex, targets: [Serra Angel]}
  - {resolve: all}
  - {expect: {cards: {p: {power: 2, toughness: 2}}}}
---
title: Phelia grows only if the card returns under her controller's control
players:
  - {name: Alex, battlefield: [{card: 'Phelia, Exuberant Shepherd', as: p}, Memnite]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {attack: {p: Bianca}, by: Alex, choices: [{by: Alex, pick: [Memnite]}]}
  - {advance: end}
  - {resolve: all}
  - {expect: {cards: {p: {power: 3, toughness: 3}}}}
  - {advance: {turn: Alex, step: main-1}}
  - {attack: {p: Bianca}, by: Alex, choices: [{by: Alex, pick: [Hill Giant]}]}
  - {advance: end}
  - {resolve: all}
  - {expect: {cards: {p: {power: 3, toughness: 3}, Hill Giant: {zone: battlefield}}}}
---
title: Only a player who can't sacrifice to Plaguecrafter discards
players:
  - {name: Alex, hand: [Plaguecrafter, Opt], battlefield: [3 Swamp]}
  - {name: Bianca, battlefield: [Jace Beleren], hand: [Forest]}
  - {name: Carissa, hand: [Shock]}
steps:
  - {cast: Plaguecrafter, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Opt: {zone: hand}, Forest: {zone: hand}, Shock: {zone: graveyard}, Jace Beleren: {zone: graveyard}}}}
---
title: Preacher of the Schism draws no card for a player who is behind
players:
  - {name: Alex, battlefield: [{card: Preacher of the Schism, as: p}]}
  - {name: Bianca, life: 21}
steps:
  - {attack: {p: Bianca}, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 0}}, count: [{token: Vampire, is: 1}]}}
---
title: Proft's Eidetic Memory counts the cards drawn beyond the first
players:
  - {name: Alex, battlefield: [Proft's Eidetic Memory, Memnite, 3 Island], hand: [Divination]}
  - {name: Bianca}
steps:
  - {cast: Divination, by: Alex}
  - {resolve: all}
  - {advance: begin-combat}
  - {resolve: all}
  - {expect: {cards: {Memnite: {power: 2, toughness: 2}}}}
---
title: Prosper counts both a land and a spell from exile
players:
  - {name: Alex, battlefield: ['Prosper, Tome-Bound', 4 Mountain], hand: [Light Up the Stage], library: [Forest, Shock]}
  - {name: Bianca}
steps:
  - {cast: Light Up the Stage, by: Alex}
  - {resolve: all}
  - {play: Forest, by: Alex}
  - {resolve: all}
  - {cast: Shock, by: Alex, pay: [1 Mountain], targets: [Bianca]}
  - {resolve: all}
  - {expect: {count: [{token: Treasure, is: 2}]}}
---
title: Scion of Draco gives each creature the keywords of its colors
players:
  - {name: Alex, battlefield: [{card: Scion of Draco, as: s}, {card: Tidehollow Sculler, as: t}, Grizzly Bears]}
  - {name: Bianca}
steps:
  - {expect: {cards: {s: {keywords: [flying]}, t: {keywords: [vigilance, lifelink]}, Grizzly Bears: {keywords: [trample]}}}}
---
title: Scourge of the Throne gives one more combat for attacking the player with the most life
players:
  - {name: Alex, battlefield: [{card: Scourge of the Throne, as: s}]}
  - {name: Bianca}
steps:
  - {attack: {s: Bianca}, by: Alex, choices: [{by: Alex, order: [{ability: s, nth: 1}, {ability: s, nth: 2}], if_asked: true}]}
  - {resolve: all}
  - {advance: begin-combat}
  - {attack: {s: Bianca}, by: Alex}
  - {advance: main-2}
  - {expect: {players: {Bianca: {life: 8}}}}
---
title: A Dragon on the battlefield makes Silumgar's Scorn certain
players:
  - {name: Alex, hand: [{card: Silumgar's Scorn, as: s}], battlefield: [2 Island, Shivan Dragon]}
  - {name: Bianca, hand: [Shock], battlefield: [2 Mountain]}
steps:
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - {cast: s, by: Alex, targets: [Shock], choices: [{by: Alex, accept: false, if_asked: true}]}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 20}}}}
---
title: Spark Double gets only the counter that suits what it copies
players:
  - {name: Alex, hand: [{card: Spark Double, as: s}], battlefield: [4 Island, {card: Jace Beleren, as: j}]}
  - {name: Bianca}
steps:
  - {cast: s, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [j], if_asked: true}]}
  - {expect: {cards: {s: {loyalty: 4, supertypes: [], counters: {+1/+1: 0}}, j: {zone: battlefield}}}}
---
title: Spelunking sees that the land was a Cave
players:
  - {name: Alex, hand: [Spelunking, Hidden Cataract], battlefield: [3 Forest]}
  - {name: Bianca}
steps:
  - {cast: Spelunking, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, pick: [Hidden Cataract]}, {by: Alex, first: Hidden Cataract, if_asked: true}]}
  - {expect: {players: {Alex: {life: 24}}, cards: {Hidden Cataract: {tapped: false}}}}
---
title: Syr Konrad triggers on each of his three events
players:
  - {name: Alex, battlefield: [{card: 'Syr Konrad, the Grim', as: s}, Mogg Fanatic, 3 Swamp], hand: [Raise Dead], library: [Hill Giant]}
  - {name: Bianca}
steps:
  - {activate: Mogg Fanatic, by: Alex, targets: [Alex]}
  - {resolve: all}
  - {activate: s, by: Alex}
  - {resolve: all}
  - {cast: Raise Dead, by: Alex, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 17}}}}
---
title: Teferi's emblem allows one loyalty ability on an opponent's turn
players:
  - {name: Alex, battlefield: [{card: 'Teferi, Temporal Archmage', as: t, counters: {loyalty: 10}}, {card: Jace Beleren, as: j}]}
  - {name: Bianca}
steps:
  - {activate: t, by: Alex, ability: '-10'}
  - {resolve: all}
  - {advance: {turn: Bianca, step: upkeep}}
  - {activate: j, by: Alex, ability: '+2'}
  - {resolve: all}
  - {activate: j, by: Alex, ability: '+2', refused: true}
---
title: The Wandering Emperor acts at any time only on the turn that she entered
game: {turn: Bianca}
players:
  - {name: Alex, hand: [{card: The Wandering Emperor, as: w}], battlefield: [4 Plains]}
  - {name: Bianca}
steps:
  - {cast: w, by: Alex}
  - {resolve: all}
  - {activate: w, by: Alex, ability: '-1'}
  - {resolve: all}
  - {advance: {turn: Alex, step: upkeep}}
  - {activate: w, by: Alex, ability: '-1', refused: true}
---
title: Tishana's Tidebinder takes the abilities of the source while it stays
players:
  - {name: Alex, hand: [{card: Tishana's Tidebinder, as: t}, Shock], battlefield: [3 Island, Mountain]}
  - {name: Bianca, battlefield: [Shivan Dragon, Mountain]}
steps:
  - {activate: Shivan Dragon, by: Bianca}
  - {cast: t, by: Alex, pay: [3 Island]}
  - {resolve: all, choices: [{by: Alex, pick: [{ability: Shivan Dragon}]}]}
  - {expect: {cards: {Shivan Dragon: {power: 5, toughness: 5, keywords: []}}}}
  - {cast: Shock, by: Alex, targets: [t]}
  - {resolve: all}
  - {expect: {cards: {Shivan Dragon: {keywords: [flying]}}}}
---
title: Torch the Tower exiles what it damaged when bargained
players:
  - {name: Alex, hand: [Torch the Tower], battlefield: [Mountain, Memnite]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Torch the Tower, by: Alex, targets: [Hill Giant], choices: [{by: Alex, accept: true}]}
  - {resolve: all, choices: [{by: Alex, pick: []}]}
  - {expect: {cards: {Hill Giant: {zone: exile}}}}
---
title: Ugin's Labyrinth makes two mana while a card is exiled with it
players:
  - {name: Alex, hand: [{card: Ugin's Labyrinth, as: u}, {card: 'Kozilek, Butcher of Truth', as: k}]}
  - {name: Bianca}
steps:
  - {play: u, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [k], if_asked: true}]}
  - {tap_for_mana: u, by: Alex}
  - {expect: {players: {Alex: {mana: CC}}}}
---
title: Urza's Saga goes by mana cost, and not by mana value
game: {step: upkeep}
players:
  - {name: Alex, battlefield: [{card: Urza's Saga, as: u, counters: {lore: 2}}], library: [Forest, Sol Ring, Memnite, Chalice of the Void, Lotus Bloom, Esper Sentinel]}
  - {name: Bianca}
steps:
  - {advance: main-1}
  - {resolve: all, choices: [{by: Alex, pick: [Sol Ring], offered: [Sol Ring, Memnite]}]}
  - {expect: {cards: {Sol Ring: {zone: battlefield}, u: {zone: graveyard}}}}
---
title: Witch's Oven goes by the toughness that the creature last had
players:
  - {name: Alex, battlefield: [{card: Witch's Oven, as: w}, {card: Hill Giant, counters: {+1/+1: 1}}]}
  - {name: Bianca}
steps:
  - {activate: w, by: Alex}
  - {resolve: all}
  - {expect: {count: [{token: Food, is: 2}]}}
---
title: Once Upon a Time is free only as the first spell
players:
  - {name: Alex, hand: [{card: Once Upon a Time, as: a}, {card: Once Upon a Time, as: b}], library: [Shock]}
  - {name: Bianca}
steps:
  - {cast: a, by: Alex, using: alternative}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
  - {cast: b, by: Alex, using: alternative, refused: true}
---
title: Yorion exiles only what its controller both owns and controls
players:
  - {name: Alex, hand: [{card: 'Yorion, Sky Nomad', as: y}], battlefield: [5 Plains, Memnite, {card: Hill Giant, owner: Bianca}, Sol Ring]}
  - {name: Bianca}
steps:
  - {cast: y, by: Alex, pay: [5 Plains]}
  - {resolve: all, choices: [{by: Alex, pick: [Memnite], offered: [Memnite, Sol Ring]}]}
  - {expect: {cards: {Memnite: {zone: exile}}}}
  - {advance: end}
  - {resolve: all}
  - {expect: {cards: {Memnite: {zone: battlefield}}}}
---
title: A player whom Screaming Nemesis damages can't gain life
players:
  - {name: Alex, battlefield: [{card: Screaming Nemesis, as: s}, 2 Mountain, Plains], hand: [Shock]}
  - {name: Bianca, hand: [Healing Salve], battlefield: [Plains]}
steps:
  - {cast: Shock, by: Alex, targets: [s]}
  - {resolve: all, choices: [{by: Alex, pick: [Bianca]}]}
  - {cast: Healing Salve, by: Bianca, modes: [1], targets: [Bianca]}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 18}}}}
---
title: A copy of Silumgar's Scorn was not cast, so a Dragon on the battlefield does not count
players:
  - {name: Alex, hand: [{card: Silumgar's Scorn, as: s}, Twincast], battlefield: [4 Island, Shivan Dragon]}
  - {name: Bianca, hand: [Shock, Lightning Bolt], battlefield: [3 Mountain]}
steps:
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - {cast: Lightning Bolt, by: Bianca, targets: [Alex]}
  - {cast: s, by: Alex, targets: [Lightning Bolt], choices: [{by: Alex, accept: false, if_asked: true}]}
  - {cast: Twincast, by: Alex, targets: [s]}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, pick: [Shock]}, {by: Bianca, accept: true}]}
  - {expect: {players: {Alex: {life: 18}}}}
---
title: It is Keen-Eyed Curator that grows, and not the cards exiled with it
players:
  - {name: Alex, battlefield: [{card: Keen-Eyed Curator, as: k}, 3 Forest]}
  - {name: Bianca, graveyard: [Memnite, Shock, {card: Forest, as: f}]}
steps:
  - {activate: k, by: Alex, targets: [Memnite]}
  - {resolve: all}
  - {activate: k, by: Alex, targets: [Shock]}
  - {resolve: all}
  - {expect: {cards: {k: {power: 3, toughness: 3}}}}
  - {activate: k, by: Alex, targets: [f]}
  - {resolve: all}
  - {expect: {cards: {k: {power: 7, toughness: 7, keywords: [trample]}}}}
---
title: Lucky Clover copies no sorcery that is not an Adventure
players:
  - {name: Alex, battlefield: [Lucky Clover, 3 Mountain], hand: [Lava Spike, Bonecrusher Giant]}
  - {name: Bianca}
steps:
  - {cast: Lava Spike, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {cast: Bonecrusher Giant, by: Alex, face: Stomp, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
  - {expect: {players: {Bianca: {life: 13}}}}
---
title: '"Those creatures" gain vigilance even if they could get no counter'
players:
  - {name: Alex, battlefield: [Felidar Retreat, Grizzly Bears, Solemnity], hand: [Forest]}
  - {name: Bianca}
steps:
  - {play: Forest, by: Alex, choices: [{by: Alex, mode: 2}]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {power: 2, toughness: 2, keywords: [vigilance]}}}}
---
title: A card discarded to pay for an opponent's trigger is discarded because of it
players:
  - {name: Alex, hand: [Shock, Loxodon Smiter], battlefield: [Mountain]}
  - {name: Bianca, battlefield: [Reality Smasher]}
steps:
  - {cast: Shock, by: Alex, targets: [Reality Smasher]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {expect: {cards: {Loxodon Smiter: {zone: battlefield}, Reality Smasher: {damage: 2}}}}
---
title: Library of Leng does not apply to a card that is discarded to pay for a trigger
players:
  - {name: Alex, hand: [Shock, Forest], battlefield: [Mountain, Library of Leng]}
  - {name: Bianca, battlefield: [Reality Smasher]}
steps:
  - {cast: Shock, by: Alex, targets: [Reality Smasher]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {expect: {cards: {Forest: {zone: graveyard}}}}
---
title: Samwise Gamgee sacrifices three Foods
players:
  - {name: Alex, battlefield: [Samwise Gamgee, {token: 3 Food}], graveyard: [Sol Ring]}
  - {name: Bianca}
steps:
  - {activate: Samwise Gamgee, by: Alex, targets: [Sol Ring]}
  - {resolve: all}
  - {expect: {cards: {Sol Ring: {zone: hand}}, players: {Alex: {battlefield: 1}}}}
---
title: Teferi, Master of Time acts on an opponent's turn
game: {turn: Bianca}
players:
  - {name: Alex, battlefield: [{card: 'Teferi, Master of Time', as: t}]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {activate: t, by: Alex, ability: '-3', targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {phased_out: true}}}}
---
title: Wan Shi Tong draws half of X, rounded down
players:
  - {name: Alex, hand: [{card: 'Wan Shi Tong, Librarian', as: w}], battlefield: [5 Island]}
  - {name: Bianca}
steps:
  - {cast: w, by: Alex, x: 3}
  - {resolve: all}
  - {expect: {cards: {w: {power: 4, toughness: 4}}, players: {Alex: {hand: 1}}}}
---
title: Traveling Chocobo repeats what a land triggers
players:
  - {name: Alex, battlefield: [Traveling Chocobo, Tireless Tracker], hand: [Forest]}
  - {name: Bianca}
steps:
  - {play: Forest, by: Alex}
  - {resolve: all}
  - {expect: {count: [{token: Clue, is: 2}]}}
---
title: Wash Away counters only a spell that was not cast from a hand
game: {turn: Bianca}
players:
  - {name: Alex, hand: [{card: Wash Away, as: w}], battlefield: [Island]}
  - {name: Bianca, hand: [Shock], graveyard: [Firebolt], battlefield: [6 Mountain]}
steps:
  - {cast: Firebolt, by: Bianca, using: flashback, targets: [Alex]}
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - {cast: w, by: Alex, targets: [Shock], refused: true}
  - {cast: w, by: Alex, targets: [Firebolt]}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 18}}}}
---
title: Volo copies only a creature of a new type
players:
  - {name: Alex, battlefield: ['Volo, Guide to Monsters'], hand: [Memnite, {card: Ornithopter, as: a}], graveyard: [{card: Ornithopter, as: b}]}
  - {name: Bianca}
steps:
  - {cast: Memnite, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
  - {cast: a, by: Alex}
  - {resolve: all}
  - {expect: {count: [{token: Construct, is: 1}, {token: Thopter, is: 0}]}}
---
title: Tithe Taker taxes an opponent's ability
players:
  - {name: Alex, battlefield: [Tithe Taker]}
  - {name: Bianca, battlefield: [Prodigal Sorcerer, Plains]}
steps:
  - {activate: Prodigal Sorcerer, by: Bianca, targets: [Alex]}
  - {expect: {cards: {Plains: {tapped: true}}}}
---
title: Zirda makes an ability cheaper
players:
  - {name: Alex, battlefield: ['Zirda, the Dawnwaker', {card: Basalt Monolith, tapped: true}, Plains]}
  - {name: Bianca}
steps:
  - {activate: Basalt Monolith, by: Alex, ability: Untap}
  - {resolve: all}
  - {expect: {cards: {Basalt Monolith: {tapped: false}}}}
---
title: Massacre Girl draws only for a creature that died with no toughness
players:
  - {name: Alex, battlefield: ['Massacre Girl, Known Killer', Swamp, 2 Mountain], hand: [Disfigure, Shock]}
  - {name: Bianca, battlefield: [Grizzly Bears, Memnite]}
steps:
  - {cast: Shock, by: Alex, targets: [Memnite]}
  - {resolve: all}
  - {cast: Disfigure, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 1}}}}
---
title: Searing Blaze with landfall damages the planeswalker, and not its controller
players:
  - {name: Alex, hand: [Searing Blaze, Forest], battlefield: [2 Mountain]}
  - {name: Bianca, battlefield: [Serra Angel, Karn Liberated]}
steps:
  - {play: Forest, by: Alex}
  - {cast: Searing Blaze, by: Alex, targets: [Karn Liberated, Serra Angel]}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 20}}, cards: {Karn Liberated: {loyalty: 3}, Serra Angel: {damage: 3}}}}
