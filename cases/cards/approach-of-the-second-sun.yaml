format: 1
name: Approach of the Second Sun
mana_cost: "{6}{W}"
colors: [white]
types: [Sorcery]
text: |-
  If this spell was cast from your hand and you've cast another spell named Approach of the Second Sun this game, you win the game. Otherwise, put Approach of the Second Sun into its owner's library seventh from the top and you gain 7 life.
