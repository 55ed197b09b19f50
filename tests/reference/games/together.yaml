# Corners where two wordings meet. Expected values come from the rules and the cards' text.
---
title: Sylvan Primordial searches once for all its Forests
players:
  - name: Alex
    battlefield: [7 Forest]
    hand: [{card: Sylvan Primordial, as: s}]
    library: [{card: Forest, as: f}, {card: Forest, as: g}, Plains]
  - name: Bianca
    battlefield: [1 Island, Archivist of Oghma]
  - name: Carissa
    battlefield: [1 Swamp]
steps:
  - {cast: s, by: Alex}
  - {resolve: all, choices: [{by: Alex, if_asked: true, pick: [Island]}, {by: Alex, if_asked: true, pick: [Swamp]}, {by: Alex, pick: [f, g]}]}
  - {expect: {players: {Bianca: {hand: 1}}, cards: {f: {zone: battlefield}, g: {zone: battlefield}}}}
---
title: An Aura that can't enchant Evershrike does not save it
players:
  - name: Alex
    battlefield: [6 Plains]
    hand: [{card: Curse of Exhaustion, as: c}]
    graveyard: [{card: Evershrike, as: e}]
  - name: Bianca
steps:
  - {activate: e, by: Alex, x: 4}
  - {resolve: all, choices: [{by: Alex, if_asked: true, accept: false}]}
  - {expect: {cards: {e: {zone: exile}, c: {zone: hand}}}}
---
title: An Aura that can enchant Evershrike is the only one to choose
players:
  - name: Alex
    battlefield: [6 Plains]
    hand: [Curse of Exhaustion, Flight]
    graveyard: [{card: Evershrike, as: e}]
  - name: Bianca
steps:
  - {activate: e, by: Alex, x: 4}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {expect: {cards: {e: {zone: battlefield}, Flight: {attached_to: e}}}}
---
title: Life that is gained for each of several cards is one gain
players:
  - name: Alex
    battlefield: [{card: 'Selvala, Explorer Returned', as: s}, {card: Ajani's Pridemate, as: p}]
    library: [Grizzly Bears, Plains]
  - name: Bianca
    library: [Hill Giant, Plains]
steps:
  - {tap_for_mana: s, by: Alex}
  - {expect: {players: {Alex: {mana: GG}}}}
  - {pass: Alex}
  - {resolve: all}
  - {expect: {cards: {p: {power: 3}}, players: {Alex: {life: 22}}}}
---
title: Counters that are put for each of several cards are added to once
players:
  - name: Alex
    battlefield: [4 Forest, Hardened Scales]
    hand: [{card: Selvala's Enforcer, as: s}]
    library: [Grizzly Bears, Plains]
  - name: Bianca
    library: [Hill Giant, Plains]
steps:
  - {cast: s, by: Alex}
  - {resolve: all}
  - {expect: {cards: {s: {counters: {+1/+1: 3}}}}}
---
title: A creature that survives Angrath still adds its power
players:
  - name: Alex
    battlefield: [{card: 'Angrath, Minotaur Pirate', as: a, counters: {loyalty: 12}}]
  - name: Bianca
    battlefield: [Grizzly Bears, Darksteel Myr, Glorious Anthem]
steps:
  - {activate: a, by: Alex, targets: [Bianca], ability: '-11'}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 16}}}}
---
title: A later mode does not find the target that an earlier one moved
players:
  - name: Alex
    battlefield: [4 Wastes, {card: Elvish Visionary, as: v}]
    hand: [{card: Eldrazi Confluence, as: e}]
  - name: Bianca
steps:
  - {cast: e, by: Alex, targets: [v, v, v], modes: [2, 2, 2]}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 1}}, cards: {v: {zone: battlefield, tapped: true}}}}
---
title: Hofri's token returns the card that Hofri exiled
players:
  - name: Alex
    battlefield: [Hofri Ghostforge, Grizzly Bears, 2 Mountain]
    hand: [Shock, Lightning Bolt]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: exile}}}}
  - {cast: Lightning Bolt, by: Alex, targets: [{token: Spirit}]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: graveyard}}}}
---
title: Timothar's Bat returns the Vampire that Timothar exiled
players:
  - name: Alex
    battlefield: ['Timothar, Baron of Bats', {card: Barony Vampire, as: v}, Fervor, 2 Mountain]
    hand: [Shock]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [v]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {attack: [{creature: {token: Bat}, against: Bianca}], by: Alex}
  - {advance: end-combat}
  - {expect: {cards: {v: {zone: battlefield, tapped: true}}}}
---
title: Killing Wave has all its creatures sacrificed at once
players:
  - name: Alex
    battlefield: [2 Swamp]
    hand: [{card: Killing Wave, as: k}]
  - name: Bianca
    battlefield: [Blood Artist, Grizzly Bears, Hill Giant]
steps:
  - {cast: k, by: Alex, x: 1}
  - {resolve: all, choices: [{by: Bianca, accept: false}, {by: Bianca, accept: false}, {by: Bianca, accept: false}, {by: Bianca, if_asked: true, order: [
          {ability: Blood Artist}, {ability: Blood Artist}, {ability: Blood Artist}]}, {by: Bianca, pick: [Alex]}, {by: Bianca, pick: [Alex]}, {by: Bianca,
        pick: [Alex]}]}
  - {expect: {players: {Alex: {life: 17}}}}
---
title: Fade Away takes a different permanent for each creature
players:
  - name: Alex
    battlefield: [3 Island]
    hand: [{card: Fade Away, as: f}]
  - name: Bianca
    battlefield: [2 Grizzly Bears]
steps:
  - {cast: f, by: Alex}
  - {resolve: all, choices: [{by: Bianca, if_asked: true, accept: false}, {by: Bianca, if_asked: true, accept: false}]}
  - {expect: {players: {Bianca: {battlefield: 0}}}}
---
title: Each discard for a card that was drawn is of another card
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [{card: Read the Runes, as: r}]
  - name: Bianca
steps:
  - {cast: r, by: Alex, x: 3}
  - {resolve: all, choices: [{by: Alex, accept: false}, {by: Alex, accept: false}, {by: Alex, accept: false}]}
  - {expect: {players: {Alex: {hand: 0, graveyard: 4}}}}
---
title: From the Ashes has each player search once
players:
  - name: Alex
    battlefield: [4 Mountain, Archivist of Oghma]
    hand: [{card: From the Ashes, as: f}]
  - name: Bianca
    battlefield: [Bayou, Tundra]
    library: [Forest, Island, Swamp]
steps:
  - {cast: f, by: Alex}
  - {resolve: all, choices: [{by: Bianca, accept: true}, {by: Bianca, accept: true}, {by: Bianca, pick: [Forest, Island]}]}
  - {expect: {players: {Alex: {hand: 1}, Bianca: {battlefield: 2, shuffled: true}}}}
---
title: The Boars of Curse of the Swine enter together
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [{card: Curse of the Swine, as: c}]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant, {card: Woodland Champion, as: w}]
steps:
  - {cast: c, by: Alex, targets: [Grizzly Bears, Hill Giant], x: 2}
  - {resolve: top}
  - {expect: {game: {stack: 1}}}
  - {resolve: all}
  - {expect: {cards: {w: {power: 4}}}}
---
title: The owner orders the creatures that Aetherspouts puts on top
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves]
    library: [Island]
  - name: Bianca
    battlefield: [5 Island]
    hand: [{card: Aetherspouts, as: s}]
steps:
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca, Llanowar Elves: Bianca}, by: Alex}
  - {cast: s, by: Bianca}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, accept: true}, {by: Alex, accept: false}, {by: Alex, order: [Grizzly Bears, Hill Giant]}]}
  - {expect: {players: {Alex: {library: [Grizzly Bears, Hill Giant, 1 Island, Llanowar Elves]}}}}
---
title: The other card of Wake to Slaughter is the one that gains haste and is exiled
players:
  - name: Alex
    battlefield: [4 Swamp, 1 Mountain]
    hand: [{card: Wake to Slaughter, as: w}]
    graveyard: [Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: w, by: Alex, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all, choices: [{by: Bianca, pick: [Grizzly Bears]}]}
  - {expect: {cards: {Hill Giant: {keywords: [haste]}}}}
  - {advance: end}
  - {resolve: all}
  - {expect: {cards: {Hill Giant: {zone: exile}, Grizzly Bears: {zone: hand}}}}
---
title: Suffer the Past is one loss of life and one gain
players:
  - name: Alex
    battlefield: [3 Swamp, {card: Ajani's Pridemate, as: p}]
    hand: [{card: Suffer the Past, as: s}]
  - name: Bianca
    graveyard: [Grizzly Bears, Hill Giant]
steps:
  - {cast: s, by: Alex, targets: [Bianca, Grizzly Bears, Hill Giant], x: 2}
  - {resolve: all}
  - {expect: {cards: {p: {power: 3}}, players: {Bianca: {life: 18}}}}
---
title: Victor counts the resolutions for both of its events together
players:
  - name: Alex
    battlefield: [{card: 'Victor, Valgavoth''s Seneschal', as: v}, 8 Mountain]
    hand: [{card: Glassworks // Shattered Yard, as: g}]
  - name: Bianca
    hand: [Grizzly Bears]
steps:
  - {cast: g, by: Alex}
  - {resolve: all, choices: [{by: Alex, if_asked: true, order: [{ability: v}, {ability: g}]}, {by: Alex, pick: []}]}
  - {special: g, by: Alex, using: unlock, face: Shattered Yard}
  - {resolve: all}
  - {expect: {players: {Bianca: {hand: 0}}}}
---
title: Mirrorweave does not make its own target a copy
players:
  - name: Alex
    battlefield: [9 Island, Grizzly Bears, {card: Ascending Aven, as: f, face_down: true}]
    hand: [{card: Mirrorweave, as: m}]
  - name: Bianca
steps:
  - {cast: m, by: Alex, targets: [f]}
  - {resolve: all}
  - {special: f, by: Alex}
  - {expect: {cards: {f: {power: 3, toughness: 2}, Grizzly Bears: {colors: []}}}}
---
title: The opponent pays for Champions of Minas Tirith, and not the monarch
game: {turn: Bianca, monarch: Alex}
players:
  - name: Alex
    battlefield: [Champions of Minas Tirith]
  - name: Bianca
    battlefield: [Grizzly Bears, 1 Forest]
    hand: [1 Plains]
steps:
  - {advance: begin-combat}
  - {resolve: all, choices: [{by: Bianca, accept: false}]}
  - {attack: {Grizzly Bears: Alex}, by: Bianca, refused: true}
  - {attack: {}, by: Bianca}
  - {expect: {cards: {Grizzly Bears: {tapped: false}}}}
---
title: Dreams of Steel and Oil exiles both of the chosen cards
players:
  - name: Alex
    battlefield: [1 Swamp]
    hand: [{card: Dreams of Steel and Oil, as: d}]
  - name: Bianca
    hand: [Grizzly Bears]
    graveyard: [Hill Giant]
steps:
  - {cast: d, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {expect: {players: {Bianca: {exile: 2}}}}
---
title: Evidence that Kylox's Voltstrider collects is exiled with it
players:
  - name: Alex
    battlefield: [{card: Kylox's Voltstrider, as: k}, 5 Island]
    graveyard: [Tidings, Shock]
  - name: Bianca
steps:
  - {activate: k, by: Alex, ability: evidence, choices: [{by: Alex, pick: [Tidings, Shock]}]}
  - {resolve: all}
  - {attack: {k: Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Alex, if_asked: true, accept: true}, {by: Alex, if_asked: true, pick: [Tidings]}, {by: Alex, cast: Tidings}]}
  - {expect: {players: {Alex: {hand: 4}}}}
