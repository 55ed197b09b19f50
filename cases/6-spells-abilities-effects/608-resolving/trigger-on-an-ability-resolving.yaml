format: 1
id: trigger-on-an-ability-resolving
title: Narci triggers once the last chapter of a Saga has resolved
rules:
  2026-04: ["608.2p"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: ["Narci, Fable Singer", {card: History of Benalia, counters: {lore: 2}}]
  - name: Bianca
steps:
  - advance: main-1
  - expect: {game: {stack: 1}, players: {Bianca: {life: 20}}}
  - resolve: all
    choices:
      - {by: Alex, order: [{ability: "Narci, Fable Singer", text: draw}, {ability: "Narci, Fable Singer", text: loses}], if_asked: true}
  - expect: {players: {Bianca: {life: 17}}}
