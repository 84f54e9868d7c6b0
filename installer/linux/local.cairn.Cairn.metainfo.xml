<?xml version="1.0" encoding="UTF-8"?>
<!-- Cairn has no domain and no home page, so the id is a local one and no URL is given. -->
<component type="desktop-application">
  <id>local.cairn.Cairn</id>
  <name>Cairn</name>
  <summary>Record, replay and trace what AI agents did in a project</summary>
  <summary xml:lang="pt-BR">Registre, reproduza e rastreie o que agentes de IA fizeram em um projeto</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Cairn contributors</developer_name>
  <description>
    <p>
      Cairn keeps what a model was told, what it did, which lines it wrote and what the team learned.
      It works on the transcripts that you already have, needs no account, and sends nothing unasked.
    </p>
    <p xml:lang="pt-BR">
      O Cairn guarda o que foi dito a um modelo, o que ele fez, quais linhas escreveu e o que a equipe
      aprendeu. Funciona com as transcrições que você já tem, dispensa conta e não envia nada sem você pedir.
    </p>
  </description>
  <launchable type="desktop-id">cairn.desktop</launchable>
  <provides>
    <binary>cairn</binary>
    <binary>cairn-desktop</binary>
    <mediatype>application/x-cairn-sidecar</mediatype>
    <mediatype>application/x-cairn-bundle</mediatype>
    <mediatype>x-scheme-handler/ctx</mediatype>
  </provides>
  <languages>
    <lang>en</lang>
    <lang>pt_BR</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
