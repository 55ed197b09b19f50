format: 1
name: Gliding Licid
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Licid]
power: "2"
toughness: "2"
text: |-
  {U}, {T}: This creature loses this ability and becomes an Aura enchantment with enchant creature. Attach it to target creature. You may pay {U} to end this effect.
  Enchanted creature has flying.
