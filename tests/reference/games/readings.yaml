# Wordings that are easily misread. Expected values come from the rules and the cards' text.
---
title: Obzedat gains haste when it comes back
players:
  - name: Alex
    battlefield: [{card: 'Obzedat, Ghost Council', as: o}]
  - name: Bianca
steps:
  - {advance: end}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {advance: {turn: Alex, step: main-1}}
  - {attack: {o: Bianca}, by: Alex}
  - {advance: end-combat}
  - {expect: {players: {Bianca: {life: 13}}}}
---
title: A coin that is flipped later decides what follows from it
players:
  - name: Alex
    battlefield: [Goblin Kites, Grizzly Bears, 1 Mountain]
  - name: Bianca
steps:
  - {activate: Goblin Kites, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}}}}
  - {advance: end}
  - {resolve: all, choices: [{by: Alex, coin: lose}]}
  - {expect: {cards: {Grizzly Bears: {zone: graveyard}}}}
---
title: One duration at the end of a sentence covers both of its bonuses
players:
  - name: Alex
    battlefield: [{card: 'Agrus Kos, Wojek Veteran', as: a}]
  - name: Bianca
steps:
  - {attack: {a: Bianca}, by: Alex}
  - {resolve: all}
  - {expect: {cards: {a: {power: 5, toughness: 5}}}}
  - {advance: {turn: Bianca, step: upkeep}}
  - {expect: {cards: {a: {power: 3, toughness: 3}}}}
---
title: The life is lost even though the card is exiled in place of returning
players:
  - name: Alex
    battlefield: [2 Plains, 1 Swamp]
    hand: [Hallowed Moonlight, Reanimate]
    graveyard: [Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Hallowed Moonlight, by: Alex, pay: [2 Plains]}
  - {resolve: all}
  - {cast: Reanimate, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: exile}}, players: {Alex: {life: 18}}}}
