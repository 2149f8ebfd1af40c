<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kekkai-level+json">
    <comment>Kekkai level</comment>
    <comment xml:lang="ja">Kekkai のステージ</comment>
    <sub-class-of type="application/json"/>
    <icon name="kekkai"/>
    <magic priority="60">
      <match type="string" value="&quot;kekkai-level&quot;" offset="0:40"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-kekkai-pack+json">
    <comment>Kekkai pack</comment>
    <comment xml:lang="ja">Kekkai のパック</comment>
    <sub-class-of type="application/json"/>
    <icon name="kekkai"/>
    <magic priority="60">
      <match type="string" value="&quot;kekkai-pack&quot;" offset="0:40"/>
    </magic>
  </mime-type>
</mime-info>
