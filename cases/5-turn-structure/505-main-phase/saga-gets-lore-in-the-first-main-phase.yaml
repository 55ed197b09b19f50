format: 1
id: saga-gets-lore-in-the-first-main-phase
title: Only the active player's Saga gets a lore counter, as the first main phase begins
rules:
  2026-04: ["505.4"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [{card: History of Benalia, counters: {lore: 1}}]
  - name: Bianca
    battlefield: [{card: History of Benalia, counters: {lore: 1}}]
steps:
  - advance: draw
  - expect:
      cards: {Alex's History of Benalia: {counters: {lore: 1}}}
  - advance: main-1
  - expect:
      cards: {Alex's History of Benalia: {counters: {lore: 2}}, Bianca's History of Benalia: {counters: {lore: 1}}}
  - advance: end
  - expect:
      cards: {Alex's History of Benalia: {counters: {lore: 2}}}
