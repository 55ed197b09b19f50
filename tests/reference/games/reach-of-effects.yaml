# What "that player" and "it" go back to, an "if" in a delayed trigger, and effects on spells.
# Expected values come from the text of the cards.
---
title: Nurgle's Conscription exiles the graveyard that the card came from
players:
  - {name: Alex, hand: [Nurgle's Conscription], battlefield: [5 Swamp], graveyard: [Hill Giant]}
  - {name: Bianca, graveyard: [Grizzly Bears, Shock]}
steps:
  - {cast: Nurgle's Conscription, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Shock: {zone: exile}, Hill Giant: {zone: graveyard}}}
---
title: Unexpected Request unattaches the Equipment
players:
  - {name: Alex, hand: [Unexpected Request], battlefield: [3 Mountain, Bonesplitter]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Unexpected Request, by: Alex, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Hill Giant: {power: 5}}}
  - advance: end
  - resolve: all
  - expect: {cards: {Hill Giant: {power: 3}}}
---
title: Sleep holds creatures only in the untap step of the player that it targeted
players:
  - {name: Alex, hand: [Sleep, Mind Control], battlefield: [9 Island]}
  - {name: Bianca, battlefield: [Hill Giant, Grizzly Bears]}
steps:
  - {cast: Sleep, by: Alex, targets: [Bianca]}
  - resolve: all
  - {cast: Mind Control, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {tapped: true}}}
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Hill Giant: {tapped: false}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {tapped: false}}}
---
title: A delayed trigger goes by its intervening if
players:
  - {name: Alex, hand: [Vigorous Charge], battlefield: [Forest, Plains, Hill Giant]}
  - {name: Bianca}
branches:
  - name: kicked
    steps:
      - {cast: Vigorous Charge, by: Alex, targets: [Hill Giant], choices: [{by: Alex, accept: true}]}
      - resolve: all
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - advance: end-combat
      - expect: {players: {Alex: {life: 23}}}
  - name: not kicked
    steps:
      - {cast: Vigorous Charge, by: Alex, targets: [Hill Giant], choices: [{by: Alex, accept: false}]}
      - resolve: all
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - advance: combat-damage
      - expect: {game: {stack: []}}
---
title: An ability that is given to a creature spell is on the permanent once
players:
  - {name: Alex, hand: [Shock, Barony Vampire], battlefield: [Mountain, 3 Swamp, Bloodlord of Vaasgoth]}
  - {name: Bianca}
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - {cast: Barony Vampire, by: Alex}
  - resolve: all
  - expect: {cards: {Barony Vampire: {counters: {+1/+1: 3}}}}
---
title: A trigger on casting this spell from some zones works on the stack
players:
  - {name: Alex, hand: [Rory Williams], battlefield: [Plains, Island]}
  - {name: Bianca}
steps:
  - {cast: Rory Williams, by: Alex}
  - resolve: all
  - expect: {cards: {Rory Williams: {zone: exile, counters: {time: 3}}}}
  - advance: {turn: Bianca, step: upkeep}
  - advance: {turn: Alex, step: main-1}
  - expect: {cards: {Rory Williams: {zone: exile, counters: {time: 2}}}}
---
title: An opponent has attacked you if a creature of theirs has
game: {turn: Bianca}
players:
  - {name: Alex, battlefield: [{card: Unstable Glyphbridge, transformed: true}]}
  - {name: Bianca, hand: [Shock], battlefield: [Mountain, Hill Giant]}
  - {name: Carissa}
branches:
  - name: you
    steps:
      - {attack: {Hill Giant: Alex}, by: Bianca}
      - {cast: Shock, by: Bianca, targets: [Alex], refused: true}
  - name: another player
    steps:
      - {attack: {Hill Giant: Carissa}, by: Bianca}
      - {cast: Shock, by: Bianca, targets: [Alex]}
      - resolve: all
      - expect: {players: {Alex: {life: 18}}}
