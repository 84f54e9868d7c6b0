<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>Placeholder</name>
    <message>
        <source>address</source>
        <translation>endereço</translation>
    </message>
    <message>
        <source>client</source>
        <translation>cliente</translation>
    </message>
    <message>
        <source>command</source>
        <translation>comando</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>rascunho</translation>
    </message>
    <message>
        <source>file</source>
        <translation>arquivo</translation>
    </message>
    <message>
        <source>fingerprint</source>
        <translation>impressão-digital</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>pasta</translation>
    </message>
    <message>
        <source>format</source>
        <translation>formato</translation>
    </message>
    <message>
        <source>key</source>
        <translation>chave</translation>
    </message>
    <message>
        <source>log</source>
        <translation>registro</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modelo</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nome</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou</translation>
    </message>
    <message>
        <source>path</source>
        <translation>caminho</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>padrão</translation>
    </message>
    <message>
        <source>prefix</source>
        <translation>prefixo</translation>
    </message>
    <message>
        <source>provider</source>
        <translation>provedor</translation>
    </message>
    <message>
        <source>question</source>
        <translation>pergunta</translation>
    </message>
    <message>
        <source>range</source>
        <translation>intervalo</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>gravada</translation>
    </message>
    <message>
        <source>remote</source>
        <translation>remoto</translation>
    </message>
    <message>
        <source>revision</source>
        <translation>revisão</translation>
    </message>
    <message>
        <source>scope</source>
        <translation>escopo</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>passos</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>time</source>
        <translation>momento</translation>
    </message>
    <message>
        <source>when</source>
        <translation>quando</translation>
    </message>
    <message>
        <source>word</source>
        <translation>palavra</translation>
    </message>
    <message>
        <source>words</source>
        <translation>palavras</translation>
    </message>
</context>
<context>
    <name>cairn::AboutDialog</name>
    <message>
        <source>About Cairn</source>
        <translation>Sobre o Cairn</translation>
    </message>
    <message>
        <source>About Qt</source>
        <translation>Sobre o Qt</translation>
    </message>
    <message>
        <source>Cairn is free software under the MIT License. Its icons are Bootstrap Icons, under this licence:</source>
        <translation>O Cairn é software livre sob a licença MIT. Seus ícones são do Bootstrap Icons, sob esta licença:</translation>
    </message>
</context>
<context>
    <name>cairn::AnswerView</name>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
</context>
<context>
    <name>cairn::AskPane</name>
    <message>
        <source>No model: evidence only</source>
        <translation>Sem modelo: só evidências</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Ask the library a question</source>
        <translation>Faça uma pergunta à biblioteca</translation>
    </message>
    <message>
        <source>Find Evidence</source>
        <translation>Buscar evidências</translation>
    </message>
    <message>
        <source>Evidence, at revision %1</source>
        <translation>Evidências, na revisão %1</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidências</translation>
    </message>
    <message>
        <source>Looked for: %1. Some were too common to search in full.</source>
        <translation>Termos buscados: %1. Alguns eram comuns demais para uma busca completa.</translation>
    </message>
    <message>
        <source>Looked for: %1</source>
        <translation>Termos buscados: %1</translation>
    </message>
    <message>
        <source>Writing the answer…</source>
        <translation>Escrevendo a resposta…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>No evidence</source>
        <translation>Nenhuma evidência</translation>
    </message>
    <message>
        <source>No file has the words of this question. Try others.</source>
        <translation>Nenhum arquivo tem as palavras desta pergunta. Tente outras.</translation>
    </message>
    <message>
        <source>Nothing was sent anywhere</source>
        <translation>Nada foi enviado</translation>
    </message>
    <message>
        <source>For a written answer, choose a model. You see what would leave before it does.</source>
        <translation>Para ter uma resposta escrita, escolha um modelo. Você vê antes o que seria enviado.</translation>
    </message>
</context>
<context>
    <name>cairn::AttestDialog</name>
    <message>
        <source>Attest</source>
        <translation>Atestar</translation>
    </message>
    <message>
        <source>&amp;Sign with my key</source>
        <translation>&amp;Assinar com minha chave</translation>
    </message>
    <message>
        <source>Create a Key…</source>
        <translation>Criar uma chave…</translation>
    </message>
    <message>
        <source>For each file, the earliest run that left it</source>
        <translation>Para cada arquivo, a primeira execução que o deixou assim</translation>
    </message>
    <message>
        <source>Optional: how far you rely on it</source>
        <translation>Opcional: o quanto você confia nele</translation>
    </message>
    <message>
        <source>Optional: for whoever verifies it</source>
        <translation>Opcional: para quem for verificá-lo</translation>
    </message>
    <message>
        <source>&amp;Run:</source>
        <translation>&amp;Execução:</translation>
    </message>
    <message>
        <source>&amp;Confidence:</source>
        <translation>&amp;Confiança:</translation>
    </message>
    <message>
        <source>&amp;Notes:</source>
        <translation>&amp;Notas:</translation>
    </message>
    <message>
        <source>This writes a sidecar beside every file in the folder that is exactly as a run left it.</source>
        <translation>Isto grava um atestado ao lado de cada arquivo da pasta que está exatamente como uma execução o deixou.</translation>
    </message>
    <message>
        <source>This writes %1, which ties the file to the run that left it.</source>
        <translation>Isto grava %1, que liga o arquivo à execução que o deixou assim.</translation>
    </message>
    <message>
        <source>It replaces the present sidecar, whose signature will be lost.</source>
        <translation>Ele substitui o atestado atual, cuja assinatura será perdida.</translation>
    </message>
    <message>
        <source>It replaces the present sidecar.</source>
        <translation>Ele substitui o atestado atual.</translation>
    </message>
    <message>
        <source>Attesting…</source>
        <translation>Atestando…</translation>
    </message>
</context>
<context>
    <name>cairn::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
</context>
<context>
    <name>cairn::BannerStack</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>cairn::BlameView</name>
    <message>
        <source>step %1 of pack %2</source>
        <translation>passo %1 do pacote %2</translation>
    </message>
    <message>
        <source>The git history cannot be read, so lines that are older than a run may be credited to it.</source>
        <translation>Não é possível ler o histórico do git, então linhas mais antigas que uma execução podem ser creditadas a ela.</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged pack(s) could earn no credit.</source>
        <translation>
            <numerusform>%n pacote danificado ficou sem crédito.</numerusform>
            <numerusform>%n pacotes danificados ficaram sem crédito.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a line to see the prompt behind it.</source>
        <translation>Escolha uma linha para ver o prompt que a originou.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconhecido</translation>
    </message>
    <message>
        <source>Open in Replay</source>
        <translation>Abrir em Reprodução</translation>
    </message>
    <message>
        <source>Open in Packs</source>
        <translation>Abrir em Pacotes</translation>
    </message>
    <message>
        <source>Source, with the origin of each line</source>
        <translation>Código, com a origem de cada linha</translation>
    </message>
    <message>
        <source>Enter, or a double click on the line</source>
        <translation>Enter, ou um clique duplo na linha</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Linha %1</translation>
    </message>
    <message>
        <source>The run records no prompt before this step.</source>
        <translation>A execução não registra nenhum prompt antes deste passo.</translation>
    </message>
    <message>
        <source>Lines credited to agents: %L1 of %L2</source>
        <translation>Linhas creditadas a agentes: %L1 de %L2</translation>
    </message>
    <message>
        <source>Line %1, since reformatted</source>
        <translation>Linha %1, reformatada depois</translation>
    </message>
    <message>
        <source>Find in this file</source>
        <translation>Localizar neste arquivo</translation>
    </message>
    <message>
        <source>No recorded step is known to have introduced this line. A run may only have moved or copied it; or a person, a shell command or a run that was never imported wrote it.</source>
        <translation>Não se sabe de nenhum passo registrado que tenha introduzido esta linha. Uma execução pode só tê-la movido ou copiado; ou quem a escreveu foi uma pessoa, um comando do shell ou uma execução nunca importada.</translation>
    </message>
</context>
<context>
    <name>cairn::BrowsePane</name>
    <message>
        <source>Search the library</source>
        <translation>Buscar na biblioteca</translation>
    </message>
    <message>
        <source>Use a Regular Expression</source>
        <translation>Usar expressão regular</translation>
    </message>
    <message>
        <source>Published files</source>
        <translation>Arquivos publicados</translation>
    </message>
    <message>
        <source>Lines that match</source>
        <translation>Linhas encontradas</translation>
    </message>
    <message numerus="yes">
        <source>The search stopped after %Ln line(s); there may be more.</source>
        <translation>
            <numerusform>A busca parou após %Ln linha; pode haver mais.</numerusform>
            <numerusform>A busca parou após %Ln linhas; pode haver mais.</numerusform>
        </translation>
    </message>
    <message>
        <source>No line matches.</source>
        <translation>Nenhuma linha encontrada.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln matching line(s)</source>
        <translation>
            <numerusform>%Ln linha encontrada</numerusform>
            <numerusform>%Ln linhas encontradas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::BudgetBar</name>
    <message>
        <source>Use of the budget</source>
        <translation>Uso do orçamento</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Estrutura</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruções</translation>
    </message>
</context>
<context>
    <name>cairn::ChainView</name>
    <message>
        <source>Chain of provenance</source>
        <translation>Cadeia de proveniência</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pacote</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Signer</source>
        <translation>Signatário</translation>
    </message>
    <message>
        <source>none recorded</source>
        <translation>sem registro</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconhecido</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n arquivo</numerusform>
            <numerusform>%n arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>See All in Packs</source>
        <translation>Ver todas em Pacotes</translation>
    </message>
</context>
<context>
    <name>cairn::ChangedFilesView</name>
    <message>
        <source>Changed files</source>
        <translation>Arquivos alterados</translation>
    </message>
</context>
<context>
    <name>cairn::CheckList</name>
    <message>
        <source>Sidecar</source>
        <translation>Atestado</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pacote</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Alegações</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Assinatura</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confiança</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Verificações</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Aprovada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Not established</source>
        <translation>Não comprovada</translation>
    </message>
    <message>
        <source>The sidecar&apos;s author says: &quot;%1&quot;</source>
        <translation>Quem fez o atestado diz: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Grau de confiança</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
</context>
<context>
    <name>cairn::CodeView</name>
    <message>
        <source>Show All (%1% Shown)</source>
        <translation>Mostrar tudo (%1% exibido)</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>Copiar tudo</translation>
    </message>
    <message>
        <source>Wrap Lines</source>
        <translation>Quebrar linhas</translation>
    </message>
</context>
<context>
    <name>cairn::CommandListModel</name>
    <message>
        <source>… Select this command to read the rest.</source>
        <translation>… Selecione este comando para ler o restante.</translation>
    </message>
</context>
<context>
    <name>cairn::CommandPalette</name>
    <message>
        <source>Command palette</source>
        <translation>Paleta de comandos</translation>
    </message>
    <message>
        <source>Type a command, run, decision, file or hash</source>
        <translation>Digite um comando, execução, decisão, arquivo ou hash</translation>
    </message>
    <message>
        <source>Type a command or a recent project</source>
        <translation>Digite um comando ou um projeto recente</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Press Enter to look for this pack in recent projects.</source>
        <translation>Pressione Enter para procurar este pacote nos projetos recentes.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Nothing has all of these words in its name.</source>
        <translation>Nada tem todas essas palavras no nome.</translation>
    </message>
</context>
<context>
    <name>cairn::CommandsDialog</name>
    <message>
        <source>Reading the commands…</source>
        <translation>Lendo os comandos…</translation>
    </message>
    <message>
        <source>Run Shell Commands</source>
        <translation>Executar comandos de shell</translation>
    </message>
    <message>
        <source>Recorded commands</source>
        <translation>Comandos registrados</translation>
    </message>
    <message>
        <source>The selected command</source>
        <translation>O comando selecionado</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Marcar todos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>Passo %L1</translation>
    </message>
    <message>
        <source>These commands come from the record, so read them before you tick them. They run in a sandbox on a scratch copy of the files, with no network and no home folder, for at most %1 each.</source>
        <translation>Estes comandos vêm do registro; leia-os antes de marcá-los. Eles rodam em um ambiente isolado, sobre uma cópia temporária dos arquivos, sem rede e sem pasta pessoal, por no máximo %1 cada.</translation>
    </message>
    <message numerus="yes">
        <source>Run %n Command(s)</source>
        <translation>
            <numerusform>Executar %n comando</numerusform>
            <numerusform>Executar %n comandos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::CompareView</name>
    <message>
        <source>Comparing the runs…</source>
        <translation>Comparando as execuções…</translation>
    </message>
    <message>
        <source>The runs cannot be compared</source>
        <translation>Não é possível comparar as execuções</translation>
    </message>
    <message>
        <source>All Kinds</source>
        <translation>Todos os tipos</translation>
    </message>
    <message>
        <source>Only Differences</source>
        <translation>Só diferenças</translation>
    </message>
    <message>
        <source>Previous Difference</source>
        <translation>Diferença anterior</translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation>Próxima diferença</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Trocar os lados</translation>
    </message>
    <message>
        <source>Close Comparison</source>
        <translation>Fechar comparação</translation>
    </message>
    <message>
        <source>Aligned steps</source>
        <translation>Passos alinhados</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n diferença</numerusform>
            <numerusform>%n diferenças</numerusform>
        </translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Nenhuma diferença</translation>
    </message>
</context>
<context>
    <name>cairn::ConnectPane</name>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>Your own settings</source>
        <translation>Suas configurações</translation>
    </message>
    <message>
        <source>This project&apos;s settings</source>
        <translation>Configurações deste projeto</translation>
    </message>
    <message>
        <source>The client starts Cairn by itself (stdio)</source>
        <translation>O próprio cliente inicia o Cairn (stdio)</translation>
    </message>
    <message>
        <source>The client calls this window&apos;s server (HTTP)</source>
        <translation>O cliente chama o servidor desta janela (HTTP)</translation>
    </message>
    <message>
        <source>&amp;How:</source>
        <translation>&amp;Como:</translation>
    </message>
    <message>
        <source>&amp;Where:</source>
        <translation>&amp;Onde:</translation>
    </message>
    <message>
        <source>%1 is connected</source>
        <translation>%1 está conectado</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Disconnect…</source>
        <translation>Desconectar…</translation>
    </message>
    <message>
        <source>The client needs a key, which it reads from the variable %1. Its requests show in this window&apos;s log.</source>
        <translation>O cliente precisa de uma chave, que ele lê da variável %1. As requisições dele aparecem no registro desta janela.</translation>
    </message>
    <message>
        <source>It needs no key, and works while this window is closed. What the agent proposes still waits in the inbox.</source>
        <translation>Não precisa de chave e funciona com esta janela fechada. O que o agente propõe continua esperando na caixa de entrada.</translation>
    </message>
    <message>
        <source>The server is stopped</source>
        <translation>O servidor está parado</translation>
    </message>
    <message>
        <source>Start it, so that its address is known.</source>
        <translation>Inicie-o para que o endereço seja conhecido.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>%1 cannot be connected this way</source>
        <translation>%1 não pode ser conectado dessa forma</translation>
    </message>
    <message>
        <source>It lists this project&apos;s server as “%1”.</source>
        <translation>Ele lista o servidor deste projeto como “%1”.</translation>
    </message>
    <message>
        <source>The earlier file is kept as %1.</source>
        <translation>O arquivo anterior foi guardado como %1.</translation>
    </message>
    <message>
        <source>Done. Restart %1 for it to take effect.</source>
        <translation>Pronto. Reinicie o %1 para que passe a valer.</translation>
    </message>
    <message>
        <source>Create Its Key…</source>
        <translation>Criar a chave…</translation>
    </message>
</context>
<context>
    <name>cairn::ContextGauge</name>
    <message>
        <source>Set the Model&apos;s Window…</source>
        <translation>Definir a janela do modelo…</translation>
    </message>
    <message>
        <source>Context in use</source>
        <translation>Contexto em uso</translation>
    </message>
    <message>
        <source>Context %1% full (%2 of %3).</source>
        <translation>Contexto %1% cheio (%2 de %3).</translation>
    </message>
    <message>
        <source>Context about %1% full (%2 of %3, estimated).</source>
        <translation>Contexto cerca de %1% cheio (%2 de %3, estimado).</translation>
    </message>
    <message>
        <source>The Model&apos;s Window</source>
        <translation>A janela do modelo</translation>
    </message>
    <message>
        <source>How many tokens can %1 hold?</source>
        <translation>Quantos tokens cabem em %1?</translation>
    </message>
</context>
<context>
    <name>cairn::ConversationModel</name>
    <message>
        <source>Step %1</source>
        <translation>Passo %1</translation>
    </message>
</context>
<context>
    <name>cairn::ConversationPicker</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import Conversations</source>
        <translation>Importar conversas</translation>
    </message>
    <message>
        <source>Search titles</source>
        <translation>Buscar nos títulos</translation>
    </message>
    <message>
        <source>Tick Shown</source>
        <translation>Marcar exibidas</translation>
    </message>
    <message>
        <source>Untick Shown</source>
        <translation>Desmarcar exibidas</translation>
    </message>
    <message>
        <source>Tick the conversations that belong to this project. Nothing of the others is stored.</source>
        <translation>Marque as conversas que pertencem a este projeto. Nada das outras é armazenado.</translation>
    </message>
    <message>
        <source>Conversations of the export</source>
        <translation>Conversas da exportação</translation>
    </message>
    <message>
        <source>Showing %1 of %2. Ticked: %3.</source>
        <translation>Exibindo %1 de %2. Marcadas: %3.</translation>
    </message>
</context>
<context>
    <name>cairn::ConversationView</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Show in Full…</source>
        <translation>Mostrar por inteiro…</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Conversa</translation>
    </message>
    <message>
        <source>Copy Link Address</source>
        <translation>Copiar endereço do link</translation>
    </message>
</context>
<context>
    <name>cairn::DecisionGraphView</name>
    <message>
        <source>Graph of decisions</source>
        <translation>Grafo de decisões</translation>
    </message>
    <message>
        <source>Up and Down choose a decision; Right and Left go through the requirements that it satisfies.</source>
        <translation>As setas para cima e para baixo escolhem uma decisão; as setas laterais percorrem os requisitos que ela atende.</translation>
    </message>
</context>
<context>
    <name>cairn::DecisionsTab</name>
    <message>
        <source>Decision</source>
        <translation>Decisão</translation>
    </message>
    <message>
        <source>Supersede…</source>
        <translation>Substituir…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Arrows lead up to the decision that superseded, and right to the requirements satisfied.</source>
        <translation>As setas sobem até a decisão substituta e seguem à direita até os requisitos atendidos.</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Decisões</translation>
    </message>
    <message>
        <source>No decisions yet</source>
        <translation>Ainda não há decisões</translation>
    </message>
    <message>
        <source>Write down what was decided and why, so that no chat has to settle it again.</source>
        <translation>Registre o que foi decidido e por quê, para que nenhuma conversa precise decidir de novo.</translation>
    </message>
    <message>
        <source>New Decision…</source>
        <translation>Nova decisão…</translation>
    </message>
</context>
<context>
    <name>cairn::DetailPane</name>
    <message>
        <source>Opening the two runs…</source>
        <translation>Abrindo as duas execuções…</translation>
    </message>
    <message>
        <source>Cannot compare these runs</source>
        <translation>Não é possível comparar estas execuções</translation>
    </message>
</context>
<context>
    <name>cairn::DiffView</name>
    <message>
        <source>Side by Side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Text before</source>
        <translation>Texto anterior</translation>
    </message>
    <message>
        <source>Text after</source>
        <translation>Texto posterior</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
</context>
<context>
    <name>cairn::DraftEditor</name>
    <message>
        <source>Saving…</source>
        <translation>Salvando…</translation>
    </message>
    <message>
        <source>parameters in the draft are not valid JSON, so they were not saved</source>
        <translation>há parâmetros no rascunho que não são JSON válido e, por isso, não foram salvos</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>Opening the draft…</source>
        <translation>Abrindo o rascunho…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não salvo</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>This draft cannot be opened</source>
        <translation>Não é possível abrir este rascunho</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Load the File</source>
        <translation>Carregar o arquivo</translation>
    </message>
    <message>
        <source>Keep My Version</source>
        <translation>Manter minha versão</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvo</translation>
    </message>
    <message>
        <source>Saved, except invalid JSON</source>
        <translation>Salvo, exceto o JSON inválido</translation>
    </message>
    <message>
        <source>Changes (%L1)</source>
        <translation>Alterações (%L1)</translation>
    </message>
    <message>
        <source>Removed “%1”.</source>
        <translation>O item “%1” foi removido.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Continue Without Saving</source>
        <translation>Continuar sem salvar</translation>
    </message>
    <message>
        <source>No draft is open</source>
        <translation>Nenhum rascunho aberto</translation>
    </message>
    <message>
        <source>Discard the Draft</source>
        <translation>Descartar o rascunho</translation>
    </message>
    <message>
        <source>Your edits will be deleted for good. The original pack stays as it is.</source>
        <translation>Suas edições serão excluídas de vez. O pacote original continua como está.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>cairn::DraftHeader</name>
    <message>
        <source>Discard…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>Finalize</source>
        <translation>Finalizar</translation>
    </message>
    <message>
        <source>Store the draft as a new pack. The original stays as it is.</source>
        <translation>Guarda o rascunho como um novo pacote. O original continua como está.</translation>
    </message>
    <message>
        <source>Close and Keep the Draft</source>
        <translation>Fechar e manter o rascunho</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Rascunho</translation>
    </message>
    <message>
        <source>Draft of “%1”</source>
        <translation>Rascunho de “%1”</translation>
    </message>
    <message>
        <source>Forked from</source>
        <translation>Bifurcado de</translation>
    </message>
    <message numerus="yes">
        <source>← %n more</source>
        <translation>
            <numerusform>← mais %n</numerusform>
            <numerusform>← mais %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::DraftModel</name>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
</context>
<context>
    <name>cairn::DraftSaver</name>
    <message>
        <source>the draft&apos;s file was changed outside this editor</source>
        <translation>o arquivo do rascunho foi alterado fora deste editor</translation>
    </message>
</context>
<context>
    <name>cairn::EndpointDialog</name>
    <message>
        <source>Where the Library Is Kept</source>
        <translation>Onde fica a biblioteca</translation>
    </message>
    <message>
        <source>On a &amp;server</source>
        <translation>Em um &amp;servidor</translation>
    </message>
    <message>
        <source>On this &amp;computer</source>
        <translation>Neste &amp;computador</translation>
    </message>
    <message>
        <source>Leave it empty to use the saved key</source>
        <translation>Deixe em branco para usar a chave salva</translation>
    </message>
    <message>
        <source>Only for a private one</source>
        <translation>Só se for uma particular</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Escolher um arquivo…</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>&amp;Endereço:</translation>
    </message>
    <message>
        <source>&amp;Key:</source>
        <translation>C&amp;have:</translation>
    </message>
    <message>
        <source>Certificate a&amp;uthority:</source>
        <translation>&amp;Autoridade certificadora:</translation>
    </message>
    <message>
        <source>The published folders go there at the next sync. What the earlier place holds stays there.</source>
        <translation>As pastas publicadas vão para lá na próxima sincronização. O que está no local anterior continua lá.</translation>
    </message>
    <message>
        <source>Certificate of the Authority</source>
        <translation>Certificado da autoridade</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
</context>
<context>
    <name>cairn::EntryForm</name>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>What you typed is kept for next time.</source>
        <translation>O que você digitou fica guardado para a próxima vez.</translation>
    </message>
    <message>
        <source>What Apply will write</source>
        <translation>O que será gravado ao aplicar</translation>
    </message>
    <message>
        <source>Decision to supersede</source>
        <translation>Decisão a substituir</translation>
    </message>
    <message>
        <source>A new decision</source>
        <translation>Uma nova decisão</translation>
    </message>
    <message>
        <source>Superseded by</source>
        <translation>Substituída por</translation>
    </message>
</context>
<context>
    <name>cairn::EntryPane</name>
    <message>
        <source>Call</source>
        <translation>Chamada</translation>
    </message>
    <message>
        <source>Open in %1</source>
        <translation>Abrir em %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Empty in both runs</source>
        <translation>Vazio nas duas execuções</translation>
    </message>
    <message>
        <source>The same in both runs</source>
        <translation>Igual nas duas execuções</translation>
    </message>
    <message>
        <source>Only in %1</source>
        <translation>Só em %1</translation>
    </message>
    <message>
        <source>From A (−) to B (+)</source>
        <translation>De A (−) para B (+)</translation>
    </message>
</context>
<context>
    <name>cairn::EvidenceList</name>
    <message>
        <source>Evidence</source>
        <translation>Evidências</translation>
    </message>
    <message>
        <source>lines %1–%2</source>
        <translation>linhas %1–%2</translation>
    </message>
</context>
<context>
    <name>cairn::ExportListModel</name>
    <message>
        <source>Untitled conversation</source>
        <translation>Conversa sem título</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Conversa</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensagens</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Atualizada</translation>
    </message>
</context>
<context>
    <name>cairn::ExtractPane</name>
    <message>
        <source>No model: only what is marked</source>
        <translation>Sem modelo: só o que está marcado</translation>
    </message>
    <message>
        <source>Back to the Run</source>
        <translation>Voltar à execução</translation>
    </message>
    <message>
        <source>Cannot extract from this run</source>
        <translation>Não é possível extrair desta execução</translation>
    </message>
    <message>
        <source>Extract to Memory</source>
        <translation>Extrair para a memória</translation>
    </message>
    <message>
        <source>Extract to memory: %1</source>
        <translation>Extrair para a memória: %1</translation>
    </message>
    <message>
        <source>The model is reading the run…</source>
        <translation>O modelo está lendo a execução…</translation>
    </message>
    <message>
        <source>Send and Extract</source>
        <translation>Enviar e extrair</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>This provider is not set up yet</source>
        <translation>Este provedor ainda não está configurado</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Lendo a execução…</translation>
    </message>
    <message>
        <source>Cannot read the memory</source>
        <translation>Não é possível ler a memória</translation>
    </message>
    <message>
        <source>This project has no memory yet</source>
        <translation>Este projeto ainda não tem memória</translation>
    </message>
    <message>
        <source>What you extract is kept in .ai-context, beside the code.</source>
        <translation>O que você extrair fica em .ai-context, junto do código.</translation>
    </message>
    <message>
        <source>Create the Memory</source>
        <translation>Criar a memória</translation>
    </message>
    <message numerus="yes">
        <source>%n new item(s) marked in this run</source>
        <translation>
            <numerusform>%n item novo marcado nesta execução</numerusform>
            <numerusform>%n itens novos marcados nesta execução</numerusform>
        </translation>
    </message>
    <message>
        <source>Review them, or choose a model to find what was not marked.</source>
        <translation>Revise, ou escolha um modelo para encontrar o que não foi marcado.</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nada de novo</translation>
    </message>
    <message>
        <source>The memory already has what this run marks. A model may find more.</source>
        <translation>A memória já tem o que esta execução marca. Um modelo pode encontrar mais.</translation>
    </message>
    <message>
        <source>Nothing is marked in this run</source>
        <translation>Nada está marcado nesta execução</translation>
    </message>
    <message>
        <source>It has no anchors, /remember lines or update blocks. Choose a model to read it; you will see what leaves before it does.</source>
        <translation>Ela não tem âncoras, linhas /remember nem blocos de atualização. Escolha um modelo para lê-la; você verá o que sai antes do envio.</translation>
    </message>
    <message>
        <source>The model found nothing that the memory lacks.</source>
        <translation>O modelo não encontrou nada que falte à memória.</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Recomeçar</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) could not be proven from the run, and start unticked.</source>
        <translation>
            <numerusform>%n item não pôde ser comprovado na execução e começa desmarcado.</numerusform>
            <numerusform>%n itens não puderam ser comprovados na execução e começam desmarcados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory updated</source>
        <translation>Memória atualizada</translation>
    </message>
    <message>
        <source>Show the Memory</source>
        <translation>Mostrar a memória</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
</context>
<context>
    <name>cairn::FilePane</name>
    <message>
        <source>Filter by path</source>
        <translation>Filtrar por caminho</translation>
    </message>
    <message>
        <source>Project files</source>
        <translation>Arquivos do projeto</translation>
    </message>
    <message>
        <source>Files to show</source>
        <translation>Arquivos a mostrar</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>With a sidecar</source>
        <translation>Com atestado</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Com falha</translation>
    </message>
    <message>
        <source>With agents&apos; lines</source>
        <translation>Com linhas de agentes</translation>
    </message>
    <message>
        <source>Checking files…</source>
        <translation>Verificando arquivos…</translation>
    </message>
    <message>
        <source>No files</source>
        <translation>Nenhum arquivo</translation>
    </message>
    <message>
        <source>This project is empty, or git ignores all of it.</source>
        <translation>Este projeto está vazio, ou o git ignora tudo nele.</translation>
    </message>
    <message>
        <source>No file passes the filter</source>
        <translation>Nenhum arquivo passa pelo filtro</translation>
    </message>
    <message>
        <source>Show All Files</source>
        <translation>Mostrar todos os arquivos</translation>
    </message>
</context>
<context>
    <name>cairn::FileTreeModel</name>
    <message>
        <source>Lines credited to agents: %L1 of %L2</source>
        <translation>Linhas creditadas a agentes: %L1 de %L2</translation>
    </message>
    <message>
        <source>Attested: %L1 of %L2. Failing: %L3.</source>
        <translation>Atestados: %L1 de %L2. Com falha: %L3.</translation>
    </message>
    <message>
        <source>Verified, and signed by a key that you trust</source>
        <translation>Verificado e assinado por uma chave em que você confia</translation>
    </message>
    <message>
        <source>Verified, but not signed</source>
        <translation>Verificado, mas não assinado</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>By agents</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredito</translation>
    </message>
</context>
<context>
    <name>cairn::FileView</name>
    <message>
        <source>Integrity</source>
        <translation>Integridade</translation>
    </message>
    <message>
        <source>Who vouches</source>
        <translation>Quem garante</translation>
    </message>
    <message>
        <source>Trust…</source>
        <translation>Confiar…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Verificações</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>Sidecar</source>
        <translation>Atestado</translation>
    </message>
    <message>
        <source>No source to show</source>
        <translation>Não há código a mostrar</translation>
    </message>
    <message>
        <source>This file lies outside the project, so its lines cannot be credited.</source>
        <translation>Este arquivo está fora do projeto, por isso suas linhas não podem ser creditadas.</translation>
    </message>
    <message>
        <source>This project has no runs yet. Import some in Packs to see which lines agents wrote.</source>
        <translation>Este projeto ainda não tem execuções. Importe algumas em Pacotes para ver quais linhas os agentes escreveram.</translation>
    </message>
    <message>
        <source>Finding the origin of each line…</source>
        <translation>Procurando a origem de cada linha…</translation>
    </message>
    <message>
        <source>It has no sidecar yet, but a run left exactly this text, so it can be attested.</source>
        <translation>Ainda não tem atestado, mas uma execução deixou exatamente este texto, então ele pode ser atestado.</translation>
    </message>
</context>
<context>
    <name>cairn::FilesTab</name>
    <message>
        <source>Files touched</source>
        <translation>Arquivos acessados</translation>
    </message>
    <message>
        <source>Steps that touched the file</source>
        <translation>Passos que acessaram o arquivo</translation>
    </message>
    <message>
        <source>No files recorded</source>
        <translation>Nenhum arquivo registrado</translation>
    </message>
    <message>
        <source>What a shell command reads or changes leaves no record.</source>
        <translation>O que um comando de shell lê ou altera não deixa registro.</translation>
    </message>
    <message>
        <source>Show in Conversation</source>
        <translation>Mostrar na conversa</translation>
    </message>
</context>
<context>
    <name>cairn::FolderDialog</name>
    <message>
        <source>Publish a Folder</source>
        <translation>Publicar uma pasta</translation>
    </message>
    <message>
        <source>What This Folder Publishes</source>
        <translation>O que esta pasta publica</translation>
    </message>
    <message>
        <source>Not a Secret</source>
        <translation>Não é segredo</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publicar</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Let what was found in the chosen file leave, everywhere in this project</source>
        <translation>Permite que o que foi encontrado no arquivo escolhido saia, em todo este projeto</translation>
    </message>
    <message>
        <source>Patterns as in .gitignore, such as: drafts/, *.csv</source>
        <translation>Padrões como no .gitignore, por exemplo: rascunhos/, *.csv</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>&amp;Path in the library:</source>
        <translation>&amp;Caminho na biblioteca:</translation>
    </message>
    <message>
        <source>&amp;Leave out:</source>
        <translation>&amp;Deixar de fora:</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>Examinando os arquivos…</translation>
    </message>
    <message>
        <source>Published (%L1)</source>
        <translation>Publicados (%L1)</translation>
    </message>
    <message>
        <source>Left out (%L1)</source>
        <translation>De fora (%L1)</translation>
    </message>
    <message>
        <source>Check line %1: %2</source>
        <translation>Confira a linha %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) with a likely secret will stay out.</source>
        <translation>
            <numerusform>%n arquivo com um provável segredo ficará de fora.</numerusform>
            <numerusform>%n arquivos com um provável segredo ficarão de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %L1 are listed; “cairn folders preview” lists all.</source>
        <translation>Os primeiros %L1 estão listados; “cairn folders preview” lista todos.</translation>
    </message>
    <message>
        <source>The folder itself is never changed.</source>
        <translation>A pasta em si nunca é alterada.</translation>
    </message>
</context>
<context>
    <name>cairn::FolderPane</name>
    <message>
        <source>Sync failed: %1</source>
        <translation>A sincronização falhou: %1</translation>
    </message>
    <message>
        <source>Its files leave at the next sync</source>
        <translation>Os arquivos saem na próxima sincronização</translation>
    </message>
    <message>
        <source>Removals wait: %1</source>
        <translation>As remoções aguardam: %1</translation>
    </message>
    <message>
        <source>Not synced yet</source>
        <translation>Ainda não sincronizada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) published</source>
        <translation>
            <numerusform>%Ln arquivo publicado</numerusform>
            <numerusform>%Ln arquivos publicados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out</source>
        <translation>
            <numerusform>%Ln de fora</numerusform>
            <numerusform>%Ln de fora</numerusform>
        </translation>
    </message>
    <message>
        <source>Published folders</source>
        <translation>Pastas publicadas</translation>
    </message>
    <message>
        <source>The tracker follows changes</source>
        <translation>O rastreador acompanha as alterações</translation>
    </message>
    <message>
        <source>Follow changes</source>
        <translation>Acompanhar alterações</translation>
    </message>
    <message>
        <source>Publish changes every ten seconds while this project is open</source>
        <translation>Publica as alterações a cada dez segundos enquanto este projeto estiver aberto</translation>
    </message>
</context>
<context>
    <name>cairn::FolderView</name>
    <message>
        <source>Files with a sidecar: %L1 of %L2.</source>
        <translation>Arquivos com atestado: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Nothing attested</source>
        <translation>Nada atestado</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) failing</source>
        <translation>
            <numerusform>%n arquivo com falha</numerusform>
            <numerusform>%n arquivos com falha</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) verified</source>
        <translation>
            <numerusform>%n arquivo verificado</numerusform>
            <numerusform>%n arquivos verificados</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ninguém</translation>
    </message>
    <message>
        <source>No verified file is signed by a key that you trust.</source>
        <translation>Nenhum arquivo verificado foi assinado por uma chave em que você confia.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) signed</source>
        <translation>
            <numerusform>%n arquivo assinado</numerusform>
            <numerusform>%n arquivos assinados</numerusform>
        </translation>
    </message>
    <message>
        <source>Only keys that you trust are counted.</source>
        <translation>Só contam as chaves em que você confia.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>None known</source>
        <translation>Nada conhecido</translation>
    </message>
    <message>
        <source>The first count reads every run.</source>
        <translation>A primeira contagem lê todas as execuções.</translation>
    </message>
    <message>
        <source>No recorded run wrote a line that is here now.</source>
        <translation>Nenhuma execução registrada escreveu uma linha que esteja aqui agora.</translation>
    </message>
    <message>
        <source>%L1 of %L2 lines. The origin of the rest is unknown.</source>
        <translation>%L1 de %L2 linhas. A origem das demais é desconhecida.</translation>
    </message>
    <message>
        <source>Integrity</source>
        <translation>Integridade</translation>
    </message>
    <message>
        <source>Who vouches</source>
        <translation>Quem garante</translation>
    </message>
    <message>
        <source>Written by agents</source>
        <translation>Escrito por agentes</translation>
    </message>
    <message>
        <source>Files to look at first</source>
        <translation>Arquivos para ver primeiro</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) signed by a key that you have not trusted. Open one to see whose.</source>
        <translation>
            <numerusform>%n arquivo foi assinado por uma chave em que você não confiou. Abra-o para ver qual.</numerusform>
            <numerusform>%n arquivos foram assinados por chaves em que você não confiou. Abra um para ver qual.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be checked yet</source>
        <translation>
            <numerusform>%n arquivo ainda não pode ser verificado</numerusform>
            <numerusform>%n arquivos ainda não podem ser verificados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::GlossaryTab</name>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>What words mean in this project.</source>
        <translation>O que as palavras significam neste projeto.</translation>
    </message>
    <message>
        <source>No terms yet</source>
        <translation>Ainda não há termos</translation>
    </message>
    <message>
        <source>Define the words that a newcomer, or a model, would misread.</source>
        <translation>Defina as palavras que um recém-chegado, ou um modelo, entenderia mal.</translation>
    </message>
    <message>
        <source>New Term…</source>
        <translation>Novo termo…</translation>
    </message>
</context>
<context>
    <name>cairn::HandoffPage</name>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Receive</source>
        <translation>Receber</translation>
    </message>
    <message>
        <source>Review this reply</source>
        <translation>Revisar esta resposta</translation>
    </message>
    <message>
        <source>Show the Memory</source>
        <translation>Mostrar a memória</translation>
    </message>
    <message>
        <source>Reading the memory…</source>
        <translation>Lendo a memória…</translation>
    </message>
    <message>
        <source>This project has no memory yet</source>
        <translation>Este projeto ainda não tem memória</translation>
    </message>
    <message>
        <source>Its goals, decisions and dead ends go into .ai-context, and from there into any chat, so that you never explain them twice.</source>
        <translation>Objetivos, decisões e becos sem saída vão para .ai-context e, de lá, para qualquer chat, para que você nunca os explique duas vezes.</translation>
    </message>
    <message>
        <source>Create Memory</source>
        <translation>Criar memória</translation>
    </message>
    <message>
        <source>The memory cannot be opened</source>
        <translation>Não foi possível abrir a memória</translation>
    </message>
    <message>
        <source>Handoff</source>
        <translation>Repasse</translation>
    </message>
    <message>
        <source>A chat will know more once .ai-context/project.md says what this project is for.</source>
        <translation>A conversa saberá mais quando .ai-context/project.md disser para que serve este projeto.</translation>
    </message>
    <message>
        <source>The reply that you corrected on the Handoff page has not been applied.</source>
        <translation>A resposta que você corrigiu na página Repasse não foi aplicada.</translation>
    </message>
</context>
<context>
    <name>cairn::HashLabel</name>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copiar %1</translation>
    </message>
    <message>
        <source>Copy Hash</source>
        <translation>Copiar hash</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>Copiar link</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>cairn::HealthTab</name>
    <message>
        <source>Findings</source>
        <translation>Ocorrências</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Every check passed.</source>
        <translation>Todas as verificações passaram.</translation>
    </message>
    <message>
        <source>Repair makes the changes listed below, and keeps a copy of whatever it cannot use.</source>
        <translation>Reparar faz as alterações listadas abaixo e guarda uma cópia do que não puder aproveitar.</translation>
    </message>
    <message>
        <source>These findings need an edit by hand.</source>
        <translation>Estas ocorrências exigem edição manual.</translation>
    </message>
    <message>
        <source>There was nothing to repair.</source>
        <translation>Não havia nada a reparar.</translation>
    </message>
</context>
<context>
    <name>cairn::ImportBanners</name>
    <message numerus="yes">
        <source>%n transcript(s) of this project (%1) not imported yet.</source>
        <translation>
            <numerusform>%n transcrição deste projeto (%1) ainda não foi importada.</numerusform>
            <numerusform>%n transcrições deste projeto (%1) ainda não foram importadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import and Follow</source>
        <translation>Importar e acompanhar</translation>
    </message>
    <message>
        <source>Importing transcripts…</source>
        <translation>Importando transcrições…</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n transcript(s).</source>
        <translation>
            <numerusform>%n transcrição importada.</numerusform>
            <numerusform>%n transcrições importadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n transcript(s) had not changed.</source>
        <translation>
            <numerusform>%n transcrição não tinha mudado.</numerusform>
            <numerusform>%n transcrições não tinham mudado.</numerusform>
        </translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>A importação foi cancelada.</translation>
    </message>
    <message>
        <source>The import stopped: %1.</source>
        <translation>A importação parou: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s):</source>
        <translation>
            <numerusform>%n arquivo ignorado:</numerusform>
            <numerusform>%n arquivos ignorados:</numerusform>
        </translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Mostrar tudo</translation>
    </message>
    <message>
        <source>Skipped Files</source>
        <translation>Arquivos ignorados</translation>
    </message>
    <message>
        <source>Runs are kept in the project&apos;s .ctx folder, which git now ignores. “git clean -x” would delete it.</source>
        <translation>As execuções ficam na pasta .ctx do projeto, que o git agora ignora. “git clean -x” a apagaria.</translation>
    </message>
</context>
<context>
    <name>cairn::InboxPane</name>
    <message numerus="yes">
        <source>%n anchor(s)</source>
        <translation>
            <numerusform>%n âncora</numerusform>
            <numerusform>%n âncoras</numerusform>
        </translation>
    </message>
    <message>
        <source>Approved, for the agent to apply</source>
        <translation>Aprovada, para o agente aplicar</translation>
    </message>
    <message>
        <source>Nothing that the memory lacks</source>
        <translation>Nada que falte à memória</translation>
    </message>
    <message>
        <source>Let the Agent Apply It</source>
        <translation>Deixar o agente aplicar</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>Nada aguarda revisão</translation>
    </message>
    <message>
        <source>What a connected agent wants to change in the memory waits here until you have reviewed it.</source>
        <translation>O que um agente conectado quer mudar na memória espera aqui até você revisar.</translation>
    </message>
    <message>
        <source>Connect an Agent</source>
        <translation>Conectar um agente</translation>
    </message>
    <message>
        <source>Waiting for review</source>
        <translation>Aguardando revisão</translation>
    </message>
    <message>
        <source>Writes nothing now. The agent may then apply what is ticked, once, while the memory stays as it is.</source>
        <translation>Não grava nada agora. O agente poderá aplicar o que está marcado, uma vez, enquanto a memória continuar como está.</translation>
    </message>
    <message>
        <source>Memory updated</source>
        <translation>Memória atualizada</translation>
    </message>
    <message>
        <source>Discard Altered Proposals</source>
        <translation>Descartar propostas alteradas</translation>
    </message>
    <message>
        <source>Delete %1 from the inbox? This cannot be undone.</source>
        <translation>Excluir %1 da caixa de entrada? Não há como desfazer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Show or Undo in the History</source>
        <translation>Ver ou desfazer no histórico</translation>
    </message>
</context>
<context>
    <name>cairn::ItemEditor</name>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluído</translation>
    </message>
</context>
<context>
    <name>cairn::ItemForm</name>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>Prompt de sistema</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nome do arquivo</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Conteúdo</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Ferramenta</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Parameters, as a JSON object</source>
        <translation>Parâmetros, como objeto JSON</translation>
    </message>
</context>
<context>
    <name>cairn::ItemList</name>
    <message>
        <source>invalid</source>
        <translation>inválido</translation>
    </message>
    <message>
        <source>new</source>
        <translation>novo</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>editado</translation>
    </message>
    <message>
        <source>Parts of the draft</source>
        <translation>Partes do rascunho</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Mover para cima</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Mover para baixo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Add Prompt</source>
        <translation>Adicionar prompt</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Adicionar passo</translation>
    </message>
    <message>
        <source>Add Input</source>
        <translation>Adicionar entrada</translation>
    </message>
    <message>
        <source>Add Output</source>
        <translation>Adicionar saída</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
</context>
<context>
    <name>cairn::KeysDialog</name>
    <message>
        <source>Keys and Trust</source>
        <translation>Chaves e confiança</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Impressão digital</translation>
    </message>
    <message>
        <source>Keys that you trust</source>
        <translation>Chaves em que você confia</translation>
    </message>
    <message>
        <source>Add from File…</source>
        <translation>Adicionar de um arquivo…</translation>
    </message>
    <message>
        <source>Choose a Public Key</source>
        <translation>Escolher uma chave pública</translation>
    </message>
    <message>
        <source>Stop Trusting</source>
        <translation>Deixar de confiar</translation>
    </message>
    <message>
        <source>Your signing key</source>
        <translation>Sua chave de assinatura</translation>
    </message>
    <message>
        <source>You have none yet. It is kept in your own folders, and never in a project.</source>
        <translation>Você ainda não tem uma. Ela fica nas suas próprias pastas, nunca em um projeto.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nome:</translation>
    </message>
    <message>
        <source>Fingerprint:</source>
        <translation>Impressão digital:</translation>
    </message>
    <message>
        <source>Copy Public Key</source>
        <translation>Copiar chave pública</translation>
    </message>
    <message>
        <source>The public key is on the clipboard.</source>
        <translation>A chave pública está na área de transferência.</translation>
    </message>
    <message>
        <source>Save Public Key…</source>
        <translation>Salvar chave pública…</translation>
    </message>
    <message>
        <source>Save Public Key</source>
        <translation>Salvar chave pública</translation>
    </message>
    <message>
        <source>The public key was saved.</source>
        <translation>A chave pública foi salva.</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Substituir…</translation>
    </message>
    <message>
        <source>Those who trust your present key will have to trust the new one. The present key&apos;s file is kept.</source>
        <translation>Quem confia na sua chave atual terá de confiar na nova. O arquivo da chave atual é mantido.</translation>
    </message>
    <message>
        <source>Your name, as others will see it</source>
        <translation>Seu nome, como os outros o verão</translation>
    </message>
    <message>
        <source>Replace Key</source>
        <translation>Substituir chave</translation>
    </message>
    <message>
        <source>Create Key</source>
        <translation>Criar chave</translation>
    </message>
    <message>
        <source>Keep Present Key</source>
        <translation>Manter a chave atual</translation>
    </message>
    <message>
        <source>choose a file with exactly one key; &apos;cairn trust add&apos; takes several</source>
        <translation>escolha um arquivo com exatamente uma chave; &apos;cairn trust add&apos; aceita várias</translation>
    </message>
</context>
<context>
    <name>cairn::KeysPane</name>
    <message>
        <source>Revoked on %1</source>
        <translation>Revogada em %1</translation>
    </message>
    <message>
        <source>Expired on %1</source>
        <translation>Expirou em %1</translation>
    </message>
    <message>
        <source>Valid until %1</source>
        <translation>Válida até %1</translation>
    </message>
    <message>
        <source>Valid until it is revoked</source>
        <translation>Válida até ser revogada</translation>
    </message>
    <message>
        <source>Rotate…</source>
        <translation>Trocar…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Revogar…</translation>
    </message>
    <message>
        <source>New Key…</source>
        <translation>Nova chave…</translation>
    </message>
    <message>
        <source>No keys yet</source>
        <translation>Ainda não há chaves</translation>
    </message>
    <message>
        <source>Every request over HTTP needs one. A client that starts Cairn by itself needs none.</source>
        <translation>Toda requisição por HTTP precisa de uma. Um cliente que inicia o Cairn por conta própria não precisa.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Chaves</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Escopos</translation>
    </message>
    <message>
        <source>Part of the library</source>
        <translation>Parte da biblioteca</translation>
    </message>
    <message>
        <source>Validity</source>
        <translation>Validade</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Copy the key of “%1” now; it is not shown again.</source>
        <translation>Copie agora a chave de “%1”; ela não será mostrada de novo.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>“%1” gets a new secret, and the present one stops working at once.</source>
        <translation>“%1” recebe um novo segredo, e o atual para de funcionar na hora.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Trocar</translation>
    </message>
    <message>
        <source>“%1” stops working at once, and for good.</source>
        <translation>“%1” para de funcionar na hora, e para sempre.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revogar</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Toda</translation>
    </message>
</context>
<context>
    <name>cairn::LibraryPage</name>
    <message>
        <source>Nothing is published yet</source>
        <translation>Nada foi publicado ainda</translation>
    </message>
    <message>
        <source>Choose the folders of documents or code that agents may list, read and search. You see what goes in first.</source>
        <translation>Escolha as pastas de documentos ou código que os agentes podem listar, ler e buscar. Você vê antes o que vai entrar.</translation>
    </message>
    <message>
        <source>Use a Server&apos;s Library…</source>
        <translation>Usar a biblioteca de um servidor…</translation>
    </message>
    <message>
        <source>Publish a Folder…</source>
        <translation>Publicar uma pasta…</translation>
    </message>
    <message>
        <source>Sync Now</source>
        <translation>Sincronizar agora</translation>
    </message>
    <message>
        <source>Show What It Publishes…</source>
        <translation>Mostrar o que ela publica…</translation>
    </message>
    <message>
        <source>Stop Publishing It…</source>
        <translation>Parar de publicá-la…</translation>
    </message>
    <message>
        <source>Where the Library Is Kept…</source>
        <translation>Onde fica a biblioteca…</translation>
    </message>
    <message>
        <source>Publish this folder</source>
        <translation>Publicar esta pasta</translation>
    </message>
    <message>
        <source>Publish a Folder</source>
        <translation>Publicar uma pasta</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Publicando…</translation>
    </message>
    <message>
        <source>Take the files of “%1” out of the library? The folder itself stays. Readers who pinned a revision keep it for up to a day.</source>
        <translation>Tirar da biblioteca os arquivos de “%1”? A pasta em si permanece. Leitores que fixaram uma revisão ficam com ela por até um dia.</translation>
    </message>
    <message>
        <source>Stop Publishing</source>
        <translation>Parar de publicar</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Publish from a Git Repository…</source>
        <translation>Publicar de um repositório git…</translation>
    </message>
</context>
<context>
    <name>cairn::ListPane</name>
    <message>
        <source>Search all runs</source>
        <translation>Buscar nas execuções</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Clear Filter</source>
        <translation>Limpar filtro</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>Decrescente</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n execução</numerusform>
            <numerusform>%n execuções</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>As in &quot;12 matches in 3 runs&quot;</extracomment>
        <translation>%1 em %2</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n resultado</numerusform>
            <numerusform>%n resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Nenhum resultado</translation>
    </message>
    <message>
        <source>The filter hides every run that there is to show.</source>
        <translation>O filtro oculta todas as execuções que haveria para mostrar.</translation>
    </message>
    <message>
        <source>No prompt or step has all of these words.</source>
        <translation>Nenhum prompt ou passo tem todas estas palavras.</translation>
    </message>
    <message>
        <source>Clear Search</source>
        <translation>Limpar busca</translation>
    </message>
    <message numerus="yes">
        <source>%n sub-agent(s)</source>
        <translation>
            <numerusform>%n subagente</numerusform>
            <numerusform>%n subagentes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::LiveFeed</name>
    <message>
        <source>the run is no longer followed</source>
        <translation>a execução não está mais sendo acompanhada</translation>
    </message>
</context>
<context>
    <name>cairn::MainWindow</name>
    <message>
        <source>Open a Project</source>
        <translation>Abrir um projeto</translation>
    </message>
    <message>
        <source>Opening the project…</source>
        <translation>Abrindo o projeto…</translation>
    </message>
    <message>
        <source>Continue Without Saving</source>
        <translation>Continuar sem salvar</translation>
    </message>
    <message>
        <source>Saving your work…</source>
        <translation>Salvando seu trabalho…</translation>
    </message>
    <message>
        <source>Do Not Wait</source>
        <translation>Não esperar</translation>
    </message>
    <message>
        <source>Open this pack</source>
        <translation>Abrir este pacote</translation>
    </message>
    <message>
        <source>Choose Its Project…</source>
        <translation>Escolher o projeto dele…</translation>
    </message>
    <message>
        <source>Open this bundle</source>
        <translation>Abrir este arquivo de pacotes</translation>
    </message>
    <message>
        <source>Open this folder or file</source>
        <translation>Abrir esta pasta ou arquivo</translation>
    </message>
</context>
<context>
    <name>cairn::ManifestTab</name>
    <message>
        <source>Manifest</source>
        <translation>Manifesto</translation>
    </message>
    <message>
        <source>Not packed yet</source>
        <translation>Ainda não empacotada</translation>
    </message>
    <message>
        <source>A run gets its manifest when the agent pauses, or the project is closed.</source>
        <translation>A execução ganha seu manifesto quando o agente faz uma pausa ou o projeto é fechado.</translation>
    </message>
    <message>
        <source>Reading the manifest…</source>
        <translation>Lendo o manifesto…</translation>
    </message>
    <message>
        <source>Cannot read the manifest</source>
        <translation>Não é possível ler o manifesto</translation>
    </message>
</context>
<context>
    <name>cairn::MarkdownView</name>
    <message>
        <source>This text is too long to be shown in full here.</source>
        <translation>Este texto é longo demais para ser exibido por inteiro aqui.</translation>
    </message>
</context>
<context>
    <name>cairn::MemoryFilesTab</name>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>Descartar alterações</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>This file was changed elsewhere while you were editing it. That change is shown beside your text; copy what you need from it.</source>
        <translation>Este arquivo foi alterado em outro lugar enquanto você o editava. A alteração aparece ao lado do seu texto; copie dela o que precisar.</translation>
    </message>
    <message>
        <source>Replace It with My Text</source>
        <translation>Substituir pelo meu texto</translation>
    </message>
    <message>
        <source>Discard My Text</source>
        <translation>Descartar meu texto</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 foi salvo.</translation>
    </message>
    <message>
        <source>Your changes to %1 were discarded.</source>
        <translation>Suas alterações em %1 foram descartadas.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
</context>
<context>
    <name>cairn::MemoryHistoryTab</name>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Alteração</translation>
    </message>
    <message>
        <source>Roll Back…</source>
        <translation>Desfazer…</translation>
    </message>
    <message>
        <source>Changes made with Cairn or pactx, newest first.</source>
        <translation>Alterações feitas com o Cairn ou o pactx, das mais recentes às mais antigas.</translation>
    </message>
    <message>
        <source>No changes yet</source>
        <translation>Ainda não há alterações</translation>
    </message>
    <message>
        <source>Each update and edit will be listed here, and can be rolled back.</source>
        <translation>Cada atualização e edição aparecerá aqui e poderá ser desfeita.</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Não é possível ler o histórico</translation>
    </message>
    <message>
        <source>This is a preview of the rollback. Once made, it cannot be undone.</source>
        <translation>Esta é uma prévia. O que for desfeito não poderá ser refeito.</translation>
    </message>
    <message numerus="yes">
        <source>Roll Back %n Change(s)</source>
        <translation>
            <numerusform>Desfazer %n alteração</numerusform>
            <numerusform>Desfazer %n alterações</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rolled back %n change(s).</source>
        <translation>
            <numerusform>%n alteração desfeita.</numerusform>
            <numerusform>%n alterações desfeitas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>cairn::MemoryPage</name>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Writing to the memory…</source>
        <translation>Gravando na memória…</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>%1 is not in the memory.</source>
        <translation>%1 não está na memória.</translation>
    </message>
    <message>
        <source>Parts of the memory</source>
        <translation>Partes da memória</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>New Decision…</source>
        <translation>Nova decisão…</translation>
    </message>
    <message>
        <source>Supersede a Decision…</source>
        <translation>Substituir uma decisão…</translation>
    </message>
    <message>
        <source>New Requirement…</source>
        <translation>Novo requisito…</translation>
    </message>
    <message>
        <source>New Term…</source>
        <translation>Novo termo…</translation>
    </message>
    <message>
        <source>New Fact…</source>
        <translation>Novo fato…</translation>
    </message>
    <message>
        <source>New Rejected Hypothesis…</source>
        <translation>Nova hipótese descartada…</translation>
    </message>
    <message>
        <source>New Completed Item…</source>
        <translation>Novo item concluído…</translation>
    </message>
    <message>
        <source>Set the Task…</source>
        <translation>Definir a tarefa…</translation>
    </message>
    <message>
        <source>Set the Next Action…</source>
        <translation>Definir a próxima ação…</translation>
    </message>
    <message>
        <source>Set the Status…</source>
        <translation>Definir a situação…</translation>
    </message>
    <message>
        <source>Show the Findings</source>
        <translation>Mostrar as ocorrências</translation>
    </message>
    <message>
        <source>Reading the memory…</source>
        <translation>Lendo a memória…</translation>
    </message>
    <message>
        <source>This project has no memory yet</source>
        <translation>Este projeto ainda não tem memória</translation>
    </message>
    <message>
        <source>Its goals, requirements, decisions and facts are kept as Markdown in .ai-context, so that every chat can start where the last one ended.</source>
        <translation>Objetivos, requisitos, decisões e fatos ficam em Markdown, em .ai-context, para que cada conversa comece de onde a anterior parou.</translation>
    </message>
    <message>
        <source>Create the Memory</source>
        <translation>Criar a memória</translation>
    </message>
    <message>
        <source>The memory cannot be opened</source>
        <translation>Não foi possível abrir a memória</translation>
    </message>
    <message>
        <source>The memory was updated. History can roll the change back.</source>
        <translation>A memória foi atualizada. A alteração pode ser desfeita no Histórico.</translation>
    </message>
</context>
<context>
    <name>cairn::MemoryTab</name>
    <message>
        <source>No matches</source>
        <translation>Nenhum resultado</translation>
    </message>
    <message>
        <source>Nothing here contains “%1”.</source>
        <translation>Nada aqui contém “%1”.</translation>
    </message>
    <message>
        <source>Clear the Filter</source>
        <translation>Limpar o filtro</translation>
    </message>
</context>
<context>
    <name>cairn::MomentFilePane</name>
    <message>
        <source>Stay on This File</source>
        <translation>Ficar neste arquivo</translation>
    </message>
    <message>
        <source>Save the File as It Stood…</source>
        <translation>Salvar o arquivo como estava…</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>Texto do arquivo</translation>
    </message>
    <message>
        <source>Views of the file</source>
        <translation>Visões do arquivo</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>Última alteração</translation>
    </message>
    <message>
        <source>Whole file</source>
        <translation>Arquivo inteiro</translation>
    </message>
    <message>
        <source>Since the start</source>
        <translation>Desde o início</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lacuna</translation>
    </message>
    <message>
        <source>The file cannot be rebuilt</source>
        <translation>Não é possível reconstruir o arquivo</translation>
    </message>
    <message>
        <source>No file yet</source>
        <translation>Nenhum arquivo ainda</translation>
    </message>
    <message>
        <source>The run has touched no file up to here.</source>
        <translation>Até aqui, a execução não tocou em nenhum arquivo.</translation>
    </message>
    <message>
        <source>Changed outside the record, before step %L1.</source>
        <translation>Alterado fora do registro, antes do passo %L1.</translation>
    </message>
    <message>
        <source>What changed is not known</source>
        <translation>Não se sabe o que mudou</translation>
    </message>
    <message>
        <source>No gap so far</source>
        <translation>Nenhuma lacuna até aqui</translation>
    </message>
    <message>
        <source>From the text that the run first found, gaps included.</source>
        <translation>A partir do texto que a execução encontrou, incluindo as lacunas.</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Nenhuma diferença</translation>
    </message>
    <message>
        <source>The whole text is not known</source>
        <translation>O texto completo não é conhecido</translation>
    </message>
    <message>
        <source>Changed by step %L1.</source>
        <translation>Alterado pelo passo %L1.</translation>
    </message>
    <message>
        <source>There is no change to show</source>
        <translation>Não há alteração a mostrar</translation>
    </message>
    <message>
        <source>Gap: it had changed outside the record before step %L1.</source>
        <translation>Lacuna: havia mudado fora do registro antes do passo %L1.</translation>
    </message>
    <message>
        <source>The file did not exist at this step</source>
        <translation>O arquivo não existia neste passo</translation>
    </message>
    <message>
        <source>Neither the record nor git holds this file as it stood at this step.</source>
        <translation>Nem o registro nem o git contêm este arquivo como estava neste passo.</translation>
    </message>
    <message>
        <source>The run has not changed it so far.</source>
        <translation>A execução não o alterou até aqui.</translation>
    </message>
    <message>
        <source>The lines that step %L1 wrote are marked.</source>
        <translation>As linhas escritas pelo passo %L1 estão marcadas.</translation>
    </message>
    <message>
        <source>Save the File as It Stood</source>
        <translation>Salvar o arquivo como estava</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 foi salvo.</translation>
    </message>
</context>
<context>
    <name>cairn::MomentTree</name>
    <message>
        <source>Files touched so far</source>
        <translation>Arquivos tocados até aqui</translation>
    </message>
</context>
<context>
    <name>cairn::NewKeyDialog</name>
    <message>
        <source>New Key</source>
        <translation>Nova chave</translation>
    </message>
    <message>
        <source>Who will hold it</source>
        <translation>Quem vai usá-la</translation>
    </message>
    <message>
        <source>All of it; or paths such as: local-files/docs, wiki</source>
        <translation>Toda ela; ou caminhos como: local-files/docs, wiki</translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>Em %n dia</numerusform>
            <numerusform>Em %n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Read and search the library</source>
        <translation>Ler e buscar na biblioteca</translation>
    </message>
    <message>
        <source>Learn that the server is up</source>
        <translation>Saber se o servidor está no ar</translation>
    </message>
    <message>
        <source>Publish to the library</source>
        <translation>Publicar na biblioteca</translation>
    </message>
    <message>
        <source>Read the memory, and propose changes to it</source>
        <translation>Ler a memória e propor alterações</translation>
    </message>
    <message>
        <source>Read the project&apos;s code</source>
        <translation>Ler o código do projeto</translation>
    </message>
    <message>
        <source>Read past runs</source>
        <translation>Ler execuções anteriores</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>May:</source>
        <translation>Pode:</translation>
    </message>
    <message>
        <source>&amp;Part of the library:</source>
        <translation>&amp;Parte da biblioteca:</translation>
    </message>
    <message>
        <source>&amp;Expires:</source>
        <translation>&amp;Expira:</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Criar</translation>
    </message>
</context>
<context>
    <name>cairn::NoRunsState</name>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>The runs appear here as they are stored.</source>
        <translation>As execuções aparecem aqui à medida que são guardadas.</translation>
    </message>
    <message>
        <source>Cannot list the runs</source>
        <translation>Não é possível listar as execuções</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Looking for runs…</source>
        <translation>Procurando execuções…</translation>
    </message>
    <message>
        <source>Cairn copies transcripts into a private .ctx folder in the project, and follows agents that are running.</source>
        <translation>O Cairn copia as transcrições para uma pasta .ctx privada no projeto e acompanha os agentes em execução.</translation>
    </message>
    <message>
        <source>Agents have worked here</source>
        <translation>Agentes já trabalharam aqui</translation>
    </message>
    <message>
        <source>Import and Follow</source>
        <translation>Importar e acompanhar</translation>
    </message>
    <message>
        <source>Choose Files…</source>
        <translation>Escolher arquivos…</translation>
    </message>
    <message>
        <source>The store is empty</source>
        <translation>O acervo está vazio</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Nenhuma execução ainda</translation>
    </message>
    <message>
        <source>Choose Folder…</source>
        <translation>Escolher pasta…</translation>
    </message>
    <message>
        <source>No transcript of this project was found. Run an agent here, or drop transcripts or a ChatGPT or Claude.ai export on this window.</source>
        <translation>Nenhuma transcrição deste projeto foi encontrada. Execute um agente aqui ou solte nesta janela transcrições ou uma exportação do ChatGPT ou do Claude.ai.</translation>
    </message>
    <message>
        <source>Paste a Chat</source>
        <translation>Colar uma conversa</translation>
    </message>
    <message>
        <source>Pull Packs…</source>
        <translation>Receber pacotes…</translation>
    </message>
</context>
<context>
    <name>cairn::OutgoingView</name>
    <message>
        <source>Secrets</source>
        <translation>Segredos</translation>
    </message>
    <message>
        <source>What will be sent</source>
        <translation>O que será enviado</translation>
    </message>
    <message numerus="yes">
        <source>This text, about %1 tokens, goes to %2 in %n request(s).</source>
        <translation>
            <numerusform>Este texto, de cerca de %1 tokens, vai para %2 em %n requisição.</numerusform>
            <numerusform>Este texto, de cerca de %1 tokens, vai para %2 em %n requisições.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not masked: %1</source>
        <translation>Sem máscara: %1</translation>
    </message>
    <message>
        <source>Send %1 Unmasked</source>
        <translation>Enviar %1 sem máscara</translation>
    </message>
</context>
<context>
    <name>cairn::PackFileButton</name>
    <message>
        <source>Drag or Save File</source>
        <translation>Arrastar ou salvar</translation>
    </message>
    <message>
        <source>Drag this into a chat to attach the whole chat pack, or click to save it</source>
        <translation>Arraste para uma conversa para anexar o pacote inteiro, ou clique para salvá-lo</translation>
    </message>
    <message>
        <source>Save the Chat Pack</source>
        <translation>Salvar o pacote de conversa</translation>
    </message>
</context>
<context>
    <name>cairn::PackFileModel</name>
    <message>
        <source>Excluded</source>
        <translation>Excluído</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixado</translation>
    </message>
    <message>
        <source>Pinned, but there is no room</source>
        <translation>Fixado, mas não há espaço</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desafixar</translation>
    </message>
    <message>
        <source>Pin: put it in every chat pack</source>
        <translation>Fixar: incluir em todos os pacotes de conversa</translation>
    </message>
    <message>
        <source>Stop excluding</source>
        <translation>Deixar de excluir</translation>
    </message>
    <message>
        <source>Exclude: put it in no chat pack</source>
        <translation>Excluir: não incluir em nenhum pacote de conversa</translation>
    </message>
    <message>
        <source>%L1 tokens in the chat pack; the file has %L2</source>
        <translation>%L1 tokens no pacote de conversa; o arquivo tem %L2</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
</context>
<context>
    <name>cairn::PackFileView</name>
    <message>
        <source>Find a file</source>
        <translation>Buscar arquivo</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Files in the chat pack</source>
        <translation>Arquivos do pacote de conversa</translation>
    </message>
    <message>
        <source>Pin or Unpin</source>
        <translation>Fixar ou desafixar</translation>
    </message>
    <message>
        <source>Exclude or Stop Excluding</source>
        <translation>Excluir dos pacotes ou deixar de excluir</translation>
    </message>
    <message>
        <source>No file has that name</source>
        <translation>Nenhum arquivo tem esse nome</translation>
    </message>
    <message>
        <source>Binary, generated and ignored files are not listed.</source>
        <translation>Arquivos binários, gerados e ignorados não são listados.</translation>
    </message>
    <message>
        <source>This project has no text files</source>
        <translation>Este projeto não tem arquivos de texto</translation>
    </message>
    <message>
        <source>No code in this chat pack</source>
        <translation>Sem código neste pacote de conversa</translation>
    </message>
    <message>
        <source>Try other words or a larger budget, or pin a file.</source>
        <translation>Tente outras palavras ou um orçamento maior, ou fixe um arquivo.</translation>
    </message>
    <message>
        <source>Type a task above, and the code that it needs is added.</source>
        <translation>Digite uma tarefa acima, e o código necessário será incluído.</translation>
    </message>
    <message>
        <source>Use the Active Task</source>
        <translation>Usar a tarefa atual</translation>
    </message>
    <message>
        <source>Show All Files</source>
        <translation>Mostrar todos os arquivos</translation>
    </message>
</context>
<context>
    <name>cairn::PackListModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Files changed</source>
        <translation>Arquivos alterados</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
</context>
<context>
    <name>cairn::PackListView</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n resultado</numerusform>
            <numerusform>%n resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Sub-agent</source>
        <translation>Subagente</translation>
    </message>
</context>
<context>
    <name>cairn::PackPreview</name>
    <message>
        <source>Likely secrets</source>
        <translation>Prováveis segredos</translation>
    </message>
    <message>
        <source>Parts of the chat pack</source>
        <translation>Partes do pacote de conversa</translation>
    </message>
    <message>
        <source>Preview of the chat pack</source>
        <translation>Prévia do pacote de conversa</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Inteiro</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Parte %1</translation>
    </message>
    <message numerus="yes">
        <source>%n likely secret(s) will be masked.</source>
        <translation>
            <numerusform>%n provável segredo será mascarado.</numerusform>
            <numerusform>%n prováveis segredos serão mascarados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) may be secret and will not be masked: check before you copy.</source>
        <translation>
            <numerusform>%n valor pode ser secreto e não será mascarado: confira antes de copiar.</numerusform>
            <numerusform>%n valores podem ser secretos e não serão mascarados: confira antes de copiar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::PacksPage</name>
    <message>
        <source>Import Transcripts…</source>
        <translation>Importar transcrições…</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Importar pasta…</translation>
    </message>
    <message>
        <source>Follow Running Agents</source>
        <translation>Acompanhar agentes em execução</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Compare with the pack that it was forked from</source>
        <translation>Comparar com o pacote de que foi bifurcado</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Bifurcar</translation>
    </message>
    <message>
        <source>Make an editable draft of this run</source>
        <translation>Criar um rascunho editável desta execução</translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation>Importar pasta</translation>
    </message>
    <message>
        <source>Import Transcripts</source>
        <translation>Importar transcrições</translation>
    </message>
    <message>
        <source>The pack %1 is not in this project&apos;s store.</source>
        <translation>O pacote %1 não está no acervo deste projeto.</translation>
    </message>
    <message>
        <source>That draft is no longer there.</source>
        <translation>Esse rascunho não existe mais.</translation>
    </message>
    <message>
        <source>Next Match</source>
        <translation>Próximo resultado</translation>
    </message>
    <message>
        <source>Previous Match</source>
        <translation>Resultado anterior</translation>
    </message>
    <message>
        <source>Reading new packs…</source>
        <translation>Lendo pacotes novos…</translation>
    </message>
    <message>
        <source>Indexing new packs for search…</source>
        <translation>Indexando pacotes novos para a busca…</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) selected</source>
        <translation>
            <numerusform>%n execução selecionada</numerusform>
            <numerusform>%n execuções selecionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Select two to compare them.</source>
        <translation>Selecione duas para compará-las.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Import these transcripts</source>
        <translation>Importar estas transcrições</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pacotes</translation>
    </message>
    <message>
        <source>Import Chat from Clipboard</source>
        <translation>Importar conversa da área de transferência</translation>
    </message>
    <message>
        <source>Import this chat</source>
        <translation>Importar esta conversa</translation>
    </message>
    <message>
        <source>Extract to Memory</source>
        <translation>Extrair para a memória</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extrair</translation>
    </message>
    <message>
        <source>Find what this run has to teach, and review it for the project&apos;s memory</source>
        <translation>Encontrar o que esta execução ensina e revisar para a memória do projeto</translation>
    </message>
    <message>
        <source>Check Store…</source>
        <translation>Conferir o acervo…</translation>
    </message>
    <message>
        <source>Clean Up Store…</source>
        <translation>Limpar o acervo…</translation>
    </message>
    <message>
        <source>Forget Run…</source>
        <translation>Esquecer execução…</translation>
    </message>
    <message>
        <source>Share Packs…</source>
        <translation>Compartilhar pacotes…</translation>
    </message>
    <message>
        <source>Pull Packs…</source>
        <translation>Receber pacotes…</translation>
    </message>
    <message>
        <source>Add the packs of this bundle</source>
        <translation>Adicionar os pacotes deste arquivo</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>Select a run to read it meanwhile.</source>
        <translation>Selecione uma execução para lê-la enquanto isso.</translation>
    </message>
    <message>
        <source>The transcript of that run has not been imported. If you still have it, drop it on this window.</source>
        <translation>A transcrição dessa execução não foi importada. Se você ainda a tem, solte-a nesta janela.</translation>
    </message>
    <message>
        <source>The extraction that you corrected on the Packs page has not been applied.</source>
        <translation>A extração que você corrigiu na página Pacotes não foi aplicada.</translation>
    </message>
</context>
<context>
    <name>cairn::PathsDialog</name>
    <message>
        <source>Not counted</source>
        <translation>Não contada</translation>
    </message>
    <message>
        <source>Another project</source>
        <translation>Outro projeto</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>Este projeto</translation>
    </message>
    <message>
        <source>Its folder %1</source>
        <translation>A pasta %1 dele</translation>
    </message>
    <message>
        <source>No lines to judge by</source>
        <translation>Sem linhas para avaliar</translation>
    </message>
    <message>
        <source>%L1 of %L2 lines found here</source>
        <translation>%L1 de %L2 linhas encontradas aqui</translation>
    </message>
    <message>
        <source>Its location</source>
        <translation>Sua localização</translation>
    </message>
    <message>
        <source>Your correction</source>
        <translation>Sua correção</translation>
    </message>
    <message>
        <source>Path Mapping</source>
        <translation>Mapeamento de caminhos</translation>
    </message>
    <message>
        <source>Is This Project</source>
        <translation>É este projeto</translation>
    </message>
    <message>
        <source>Is Another Project</source>
        <translation>É outro projeto</translation>
    </message>
    <message>
        <source>Remove Correction</source>
        <translation>Remover correção</translation>
    </message>
    <message>
        <source>Recorded folder</source>
        <translation>Pasta registrada</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Conta como</translation>
    </message>
    <message>
        <source>Judged by</source>
        <translation>Critério</translation>
    </message>
    <message>
        <source>Recorded folders</source>
        <translation>Pastas registradas</translation>
    </message>
    <message>
        <source>Choose one above, or type another</source>
        <translation>Escolha uma acima ou digite outra</translation>
    </message>
    <message>
        <source>Empty for the top of the project</source>
        <translation>Vazio para a raiz do projeto</translation>
    </message>
    <message>
        <source>&amp;Recorded folder:</source>
        <translation>Pasta &amp;registrada:</translation>
    </message>
    <message>
        <source>&amp;Project folder:</source>
        <translation>Pasta do &amp;projeto:</translation>
    </message>
    <message>
        <source>Runs record the paths of the machine that they ran on. Only what they wrote under a folder that counts as this project is credited. Corrections are yours alone, and are kept outside the project.</source>
        <translation>As execuções registram os caminhos da máquina em que rodaram. Só é creditado o que elas escreveram em uma pasta que conta como este projeto. As correções são só suas e ficam fora do projeto.</translation>
    </message>
    <message>
        <source>No run has recorded a folder that looks like this project.</source>
        <translation>Nenhuma execução registrou uma pasta que se pareça com este projeto.</translation>
    </message>
</context>
<context>
    <name>cairn::ProvenancePage</name>
    <message>
        <source>Attest…</source>
        <translation>Atestar…</translation>
    </message>
    <message>
        <source>Project Summary</source>
        <translation>Resumo do projeto</translation>
    </message>
    <message>
        <source>Verify Again</source>
        <translation>Verificar de novo</translation>
    </message>
    <message>
        <source>Path Mapping…</source>
        <translation>Mapeamento de caminhos…</translation>
    </message>
    <message>
        <source>Keys and Trust…</source>
        <translation>Chaves e confiança…</translation>
    </message>
    <message>
        <source>Checking files…</source>
        <translation>Verificando arquivos…</translation>
    </message>
    <message>
        <source>This folder is not in the tree</source>
        <translation>Esta pasta não está na árvore</translation>
    </message>
    <message>
        <source>It is hidden by the filter, ignored by git, or outside the project.</source>
        <translation>Ela está oculta pelo filtro, é ignorada pelo git ou fica fora do projeto.</translation>
    </message>
    <message>
        <source>No runs to trace files to</source>
        <translation>Não há execuções para rastrear os arquivos</translation>
    </message>
    <message>
        <source>Import the transcripts of the agents that worked here to see which lines they wrote.</source>
        <translation>Importe as transcrições dos agentes que trabalharam aqui para ver quais linhas eles escreveram.</translation>
    </message>
    <message>
        <source>Go to Packs</source>
        <translation>Ir para Pacotes</translation>
    </message>
    <message>
        <source>Still looking for the run that left this file. Try again in a moment.</source>
        <translation>Ainda procurando a execução que deixou este arquivo. Tente de novo em instantes.</translation>
    </message>
    <message>
        <source>No run left this file exactly as it is now, so it cannot be attested. The gutter shows which of its lines agents wrote.</source>
        <translation>Nenhuma execução deixou este arquivo exatamente como está agora, por isso ele não pode ser atestado. A margem mostra quais linhas os agentes escreveram.</translation>
    </message>
    <message numerus="yes">
        <source>Attested %n file(s).</source>
        <translation>
            <numerusform>%n arquivo atestado.</numerusform>
            <numerusform>%n arquivos atestados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more refused. The first: %1</source>
        <translation>
            <numerusform>%n foi recusado: %1</numerusform>
            <numerusform>%n foram recusados. O primeiro: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Inspect its provenance</source>
        <translation>Inspecionar a proveniência</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>Proveniência</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Relatório…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message numerus="yes">
        <source>%n attested file(s) name a pack that is not here.</source>
        <translation>
            <numerusform>%n arquivo atestado cita um pacote que não está aqui.</numerusform>
            <numerusform>%n arquivos atestados citam um pacote que não está aqui.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fetch…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Pull Packs…</source>
        <translation>Receber pacotes…</translation>
    </message>
    <message>
        <source>Commit the sidecars, and share their packs.</source>
        <translation>Faça commit dos atestados e compartilhe os pacotes deles.</translation>
    </message>
    <message>
        <source>Share Packs…</source>
        <translation>Compartilhar pacotes…</translation>
    </message>
</context>
<context>
    <name>cairn::ProviderPicker</name>
    <message>
        <source>Model to ask</source>
        <translation>Modelo a consultar</translation>
    </message>
    <message>
        <source>Providers…</source>
        <translation>Provedores…</translation>
    </message>
    <message>
        <source>not set up</source>
        <translation>não configurado</translation>
    </message>
    <message>
        <source>%1 needs a key. Add one under Providers.</source>
        <translation>%1 precisa de uma chave. Adicione uma em Provedores.</translation>
    </message>
</context>
<context>
    <name>cairn::ProvidersDialog</name>
    <message>
        <source>Remove the Stored Key</source>
        <translation>Remover a chave guardada</translation>
    </message>
    <message>
        <source>Model Providers</source>
        <translation>Provedores de modelos</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Provedores</translation>
    </message>
    <message>
        <source>Nothing is sent to a provider until you choose it for a task and confirm.</source>
        <translation>Nada é enviado a um provedor até que você o escolha para uma tarefa e confirme.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Chave de API</translation>
    </message>
    <message>
        <source>From the environment</source>
        <translation>Vem do ambiente</translation>
    </message>
    <message>
        <source>In the system keychain</source>
        <translation>No chaveiro do sistema</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>Só se o servidor pedir</translation>
    </message>
    <message>
        <source>A key is kept in the system keychain, and goes only to this address. The environment variable %1 comes first.</source>
        <translation>A chave fica no chaveiro do sistema e só vai para este endereço. A variável de ambiente %1 tem prioridade.</translation>
    </message>
</context>
<context>
    <name>cairn::PullDialog</name>
    <message>
        <source>Pull Packs</source>
        <translation>Receber pacotes</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;De:</translation>
    </message>
    <message>
        <source>Open a Bundle…</source>
        <translation>Abrir um arquivo de pacotes…</translation>
    </message>
    <message>
        <source>Every hash is checked before a pack is stored. No branch or file of the project changes.</source>
        <translation>Todos os hashes são conferidos antes de um pacote ser guardado. Nenhum branch ou arquivo do projeto é alterado.</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Receber</translation>
    </message>
    <message>
        <source>Open a Bundle</source>
        <translation>Abrir um arquivo de pacotes</translation>
    </message>
    <message>
        <source>Bring &amp;all the others too, so that their lines are credited</source>
        <translation>Trazer também &amp;todos os outros, para creditar as linhas deles</translation>
    </message>
    <message>
        <source>Bring the packs that others have shared, and that this project lacks.</source>
        <translation>Traga os pacotes que outras pessoas compartilharam e que faltam neste projeto.</translation>
    </message>
    <message>
        <source>Bring the packs that this project&apos;s sidecars name.</source>
        <translation>Traga os pacotes que os atestados deste projeto citam.</translation>
    </message>
</context>
<context>
    <name>cairn::ReaderPane</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln linha</numerusform>
            <numerusform>%Ln linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>read at revision %1</source>
        <translation>lido na revisão %1</translation>
    </message>
    <message>
        <source>from commit %1 of %2</source>
        <translation>do commit %1 de %2</translation>
    </message>
    <message>
        <source>SHA-256 of the text</source>
        <translation>SHA-256 do texto</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Pin a revision to see every file as it stood then</source>
        <translation>Fixe uma revisão para ver cada arquivo como estava nela</translation>
    </message>
    <message>
        <source>Published text</source>
        <translation>Texto publicado</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message numerus="yes">
        <source>Agents can read %Ln file(s)</source>
        <translation>
            <numerusform>Os agentes podem ler %Ln arquivo</numerusform>
            <numerusform>Os agentes podem ler %Ln arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one to see it exactly as they get it, or search them all.</source>
        <translation>Escolha um para vê-lo exatamente como eles o recebem, ou busque em todos.</translation>
    </message>
    <message>
        <source>Revision %1 has no such file</source>
        <translation>A revisão %1 não tem esse arquivo</translation>
    </message>
    <message>
        <source>This file cannot be read</source>
        <translation>Não é possível ler este arquivo</translation>
    </message>
    <message>
        <source>Newest revision (%1)</source>
        <translation>Revisão mais recente (%1)</translation>
    </message>
    <message>
        <source>Pinned at revision %1</source>
        <translation>Fixada na revisão %1</translation>
    </message>
</context>
<context>
    <name>cairn::ReceivePane</name>
    <message>
        <source>Paste Reply</source>
        <translation>Colar resposta</translation>
    </message>
    <message>
        <source>Watch the Clipboard</source>
        <translation>Observar a área de transferência</translation>
    </message>
    <message>
        <source>The reply</source>
        <translation>A resposta</translation>
    </message>
    <message>
        <source>The update was undone.</source>
        <translation>A atualização foi desfeita.</translation>
    </message>
    <message>
        <source>This reply holds several different blocks:</source>
        <translation>Esta resposta tem vários blocos diferentes:</translation>
    </message>
    <message>
        <source>Choose the one to review</source>
        <translation>Escolha qual revisar</translation>
    </message>
    <message>
        <source>Opens a reply as soon as you copy it. Nothing else that you copy is kept.</source>
        <translation>Abre uma resposta assim que você a copia. Nada mais do que você copiar é guardado.</translation>
    </message>
    <message>
        <source>Opening the new text drops your corrections to this reply.</source>
        <translation>Abrir o novo texto descarta as correções que você fez nesta resposta.</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Watching the clipboard</source>
        <translation>Observando a área de transferência</translation>
    </message>
    <message>
        <source>Bring the reply back</source>
        <translation>Traga a resposta de volta</translation>
    </message>
    <message>
        <source>Type /handoff in the chat and copy its answer: it opens here for review.</source>
        <translation>Digite /handoff no chat e copie a resposta: ela abre aqui para revisão.</translation>
    </message>
    <message>
        <source>Type /handoff in the chat, then paste or drop its answer here. Nothing is written until you apply it.</source>
        <translation>Digite /handoff no chat e cole ou solte a resposta aqui. Nada é gravado até você aplicar.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>não pode ser lido</translation>
    </message>
    <message>
        <source>Copy a Correction Request</source>
        <translation>Copiar pedido de correção</translation>
    </message>
    <message>
        <source>Copied. Paste it into the chat, then bring the new reply back.</source>
        <translation>Copiado. Cole no chat e traga a nova resposta de volta.</translation>
    </message>
    <message>
        <source>Memory updated</source>
        <translation>Memória atualizada</translation>
    </message>
    <message>
        <source>Show the Memory</source>
        <translation>Mostrar a memória</translation>
    </message>
    <message>
        <source>Open the Round Trip</source>
        <translation>Ver a conversa em Pacotes</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
</context>
<context>
    <name>cairn::RemoteBox</name>
    <message>
        <source>A git remote, or a repository&apos;s address</source>
        <translation>Um remoto do git ou o endereço de um repositório</translation>
    </message>
</context>
<context>
    <name>cairn::ReplayHeader</name>
    <message>
        <source>Against the record</source>
        <translation>Com base no registro</translation>
    </message>
    <message>
        <source>Against the working tree</source>
        <translation>Com base na árvore de trabalho</translation>
    </message>
    <message>
        <source>Against a revision</source>
        <translation>Com base em uma revisão</translation>
    </message>
    <message>
        <source>What to replay against</source>
        <translation>Base da reprodução</translation>
    </message>
    <message>
        <source>The record asks whether the run reproduces. Other code asks whether it still applies.</source>
        <translation>Com o registro, verifica se a execução se reproduz. Com outro código, se ela ainda se aplica.</translation>
    </message>
    <message>
        <source>Branch, tag or commit</source>
        <translation>Branch, tag ou commit</translation>
    </message>
</context>
<context>
    <name>cairn::ReplayPage</name>
    <message>
        <source>Choose a Run</source>
        <translation>Escolher execução</translation>
    </message>
    <message>
        <source>Run Commands…</source>
        <translation>Executar comandos…</translation>
    </message>
    <message>
        <source>Replay Again</source>
        <translation>Reproduzir de novo</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reprodução</translation>
    </message>
    <message>
        <source>Looking for runs…</source>
        <translation>Procurando execuções…</translation>
    </message>
    <message>
        <source>The runs cannot be listed</source>
        <translation>Não é possível listar as execuções</translation>
    </message>
    <message>
        <source>No run to replay yet</source>
        <translation>Ainda não há execução para reproduzir</translation>
    </message>
    <message>
        <source>Import an agent&apos;s transcript, and see here how its files stood at each step and whether it reproduces.</source>
        <translation>Importe a transcrição de um agente para ver aqui como estavam os arquivos em cada passo e se a execução se reproduz.</translation>
    </message>
    <message>
        <source>Go to Packs</source>
        <translation>Ir para Pacotes</translation>
    </message>
    <message>
        <source>this project has no packs</source>
        <translation>este projeto não tem pacotes</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>Reproduzindo…</translation>
    </message>
    <message>
        <source>Your own files are never touched.</source>
        <translation>Seus arquivos nunca são alterados.</translation>
    </message>
    <message>
        <source>Rebuilding the run&apos;s files…</source>
        <translation>Reconstruindo os arquivos da execução…</translation>
    </message>
    <message>
        <source>Running the commands in the sandbox…</source>
        <translation>Executando os comandos no ambiente isolado…</translation>
    </message>
    <message>
        <source>This run has no prompts and no steps.</source>
        <translation>Esta execução não tem prompts nem passos.</translation>
    </message>
    <message>
        <source>The replay was cancelled</source>
        <translation>A reprodução foi cancelada</translation>
    </message>
    <message>
        <source>The run cannot be replayed</source>
        <translation>Não é possível reproduzir a execução</translation>
    </message>
    <message numerus="yes">
        <source>“cairn replay” lists %n more.</source>
        <translation>
            <numerusform>“cairn replay” lista mais %n.</numerusform>
            <numerusform>“cairn replay” lista mais %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>&amp;Files:</source>
        <translation>&amp;Arquivos:</translation>
    </message>
    <message>
        <source>&amp;Pack:</source>
        <translation>&amp;Pacote:</translation>
    </message>
    <message>
        <source>&amp;Commits:</source>
        <translation>&amp;Commits:</translation>
    </message>
    <message>
        <source>&amp;Include prompts, titles, commands and diffs</source>
        <translation>&amp;Incluir prompts, títulos, comandos e diferenças</translation>
    </message>
    <message>
        <source>&amp;Require a signature by a key that I trust</source>
        <translation>&amp;Exigir a assinatura de uma chave em que confio</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>O projeto inteiro</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pacote</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>Commits</translation>
    </message>
    <message>
        <source>Such as main..HEAD; empty for the last commit</source>
        <translation>Como main..HEAD; vazio para o último commit</translation>
    </message>
    <message>
        <source>HTML, to read or print</source>
        <translation>HTML, para ler ou imprimir</translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation>CSV, para planilhas</translation>
    </message>
    <message>
        <source>JSON, for programs</source>
        <translation>JSON, para programas</translation>
    </message>
    <message>
        <source>F&amp;ormat:</source>
        <translation>&amp;Formato:</translation>
    </message>
    <message>
        <source>One file for an auditor: verdicts, signers, the agent-written share, prompts, changes, and what could not be established. Known kinds of secret are masked.</source>
        <translation>Um só arquivo para o auditor: vereditos, signatários, a parcela escrita por agentes, prompts, alterações e o que não foi possível comprovar. Segredos de tipos conhecidos são mascarados.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>Salvar o relatório</translation>
    </message>
    <message>
        <source>Making the report…</source>
        <translation>Gerando o relatório…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Salvo em %1.</translation>
    </message>
</context>
<context>
    <name>cairn::RepositoryDialog</name>
    <message>
        <source>Publish from a Git Repository</source>
        <translation>Publicar de um repositório git</translation>
    </message>
    <message>
        <source>A URL, or the path of a repository</source>
        <translation>Uma URL ou o caminho de um repositório</translation>
    </message>
    <message>
        <source>The default branch; a commit&apos;s full id pins it</source>
        <translation>O branch padrão; o id completo de um commit o fixa</translation>
    </message>
    <message>
        <source>The whole repository</source>
        <translation>O repositório inteiro</translation>
    </message>
    <message>
        <source>&amp;Repository:</source>
        <translation>&amp;Repositório:</translation>
    </message>
    <message>
        <source>&amp;Branch, tag or commit:</source>
        <translation>&amp;Branch, tag ou commit:</translation>
    </message>
    <message>
        <source>&amp;Folder within it:</source>
        <translation>&amp;Pasta dentro dele:</translation>
    </message>
    <message>
        <source>&amp;Minutes between fetches:</source>
        <translation>&amp;Minutos entre as buscas:</translation>
    </message>
    <message>
        <source>git fetches it with the credentials that it already has. Citations will name the commit.</source>
        <translation>O git o busca com as credenciais que já tem. As citações indicarão o commit.</translation>
    </message>
    <message>
        <source>Fetch and Preview</source>
        <translation>Buscar e visualizar</translation>
    </message>
</context>
<context>
    <name>cairn::RequestForm</name>
    <message>
        <source>Outline</source>
        <translation>Estrutura</translation>
    </message>
    <message>
        <source>Spends what is left of the budget on the signatures of nearby code</source>
        <translation>Usa o que sobra do orçamento com as assinaturas do código próximo</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Testes</translation>
    </message>
    <message>
        <source>Let tests be chosen too</source>
        <translation>Permite que testes também sejam escolhidos</translation>
    </message>
    <message>
        <source>Short version</source>
        <translation>Versão curta</translation>
    </message>
    <message>
        <source>Leaves out the glossary and superseded decisions</source>
        <translation>Deixa de fora o glossário e as decisões substituídas</translation>
    </message>
    <message>
        <source>Only what changed since my last pack</source>
        <translation>Só o que mudou desde meu último pacote</translation>
    </message>
    <message>
        <source>For a chat that is under way: it gets only what it has not seen</source>
        <translation>Para uma conversa em andamento: ela recebe só o que ainda não viu</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>What is the task? For example: fix the redirect loop on logout</source>
        <translation>Qual é a tarefa? Por exemplo: corrigir o redirect em loop no logout</translation>
    </message>
    <message>
        <source>Token budget:</source>
        <translation>Orçamento de tokens:</translation>
    </message>
    <message>
        <source>Token budget</source>
        <translation>Orçamento de tokens</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>For chats that limit the length of one message</source>
        <translation>Para conversas que limitam o tamanho de cada mensagem</translation>
    </message>
    <message>
        <source>In one piece</source>
        <translation>Em uma só parte</translation>
    </message>
    <message>
        <source>In parts of %L1</source>
        <translation>Em partes de %L1</translation>
    </message>
</context>
<context>
    <name>cairn::RequestLog</name>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Key and address</source>
        <translation>Chave e endereço</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Requisição</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
</context>
<context>
    <name>cairn::RequestsPane</name>
    <message>
        <source>No requests yet</source>
        <translation>Ainda não há requisições</translation>
    </message>
    <message>
        <source>Requests to this window&apos;s server show here as they come. A client that starts Cairn by itself is not listed.</source>
        <translation>As requisições ao servidor desta janela aparecem aqui assim que chegam. Um cliente que inicia o Cairn por conta própria não é listado.</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Requisições</translation>
    </message>
    <message>
        <source>Clear the Log</source>
        <translation>Limpar o registro</translation>
    </message>
</context>
<context>
    <name>cairn::RequirementsTab</name>
    <message>
        <source>Requirements</source>
        <translation>Requisitos</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Requisito</translation>
    </message>
    <message>
        <source>Satisfy with a Decision…</source>
        <translation>Atender com uma decisão…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Covered by a decision in force: %L1 of %L2</source>
        <translation>Cobertos por uma decisão em vigor: %L1 de %L2</translation>
    </message>
    <message>
        <source>No requirements yet</source>
        <translation>Ainda não há requisitos</translation>
    </message>
    <message>
        <source>A requirement says what the project must do, whatever is decided about how.</source>
        <translation>Um requisito diz o que o projeto deve fazer, seja qual for a forma escolhida.</translation>
    </message>
    <message>
        <source>New Requirement…</source>
        <translation>Novo requisito…</translation>
    </message>
</context>
<context>
    <name>cairn::ReviewView</name>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corrigir</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Correct the item, or untick it.</source>
        <translation>Corrija o item ou desmarque-o.</translation>
    </message>
    <message>
        <source>This update has already been applied, but the memory lacks these items of it; add any that you want on the Memory page: %1</source>
        <translation>Esta atualização já foi aplicada, mas faltam na memória estes itens dela; acrescente os que quiser na página Memória: %1</translation>
    </message>
    <message>
        <source>This update has already been applied.</source>
        <translation>Esta atualização já foi aplicada.</translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>Nada mudaria.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n alteração</numerusform>
            <numerusform>%n alterações</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n arquivo</numerusform>
            <numerusform>%n arquivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with suspicious text</source>
        <translation>
            <numerusform>%n com texto suspeito</numerusform>
            <numerusform>%n com texto suspeito</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply Anyway</source>
        <translation>Aplicar mesmo assim</translation>
    </message>
    <message>
        <source>The memory has changed since the chat saw it, so check that these changes still hold.</source>
        <translation>A memória mudou desde que a conversa a viu; confira se estas mudanças ainda valem.</translation>
    </message>
    <message>
        <source>Show the Evidence</source>
        <translation>Mostrar a evidência</translation>
    </message>
</context>
<context>
    <name>cairn::RunChooser</name>
    <message>
        <source>Search all runs</source>
        <translation>Buscar nas execuções</translation>
    </message>
    <message>
        <source>No run has all of these words.</source>
        <translation>Nenhuma execução tem todas essas palavras.</translation>
    </message>
</context>
<context>
    <name>cairn::RunHeader</name>
    <message>
        <source>branch %1</source>
        <translation>branch %1</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 tokens</translation>
    </message>
    <message>
        <source>tokens not recorded</source>
        <translation>tokens não registrados</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Agent version</source>
        <translation>Versão do agente</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>Tokens de entrada</translation>
    </message>
    <message>
        <source>Tokens read from the cache</source>
        <translation>Tokens lidos do cache</translation>
    </message>
    <message>
        <source>Tokens written to the cache</source>
        <translation>Tokens gravados no cache</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Tokens de saída</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) of an unknown kind not shown (%1).</source>
        <translation>
            <numerusform>%n registro de tipo desconhecido não é mostrado (%1).</numerusform>
            <numerusform>%n registros de tipo desconhecido não são mostrados (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of the transcript could not be read.</source>
        <translation>
            <numerusform>Não foi possível ler %n linha da transcrição.</numerusform>
            <numerusform>Não foi possível ler %n linhas da transcrição.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::RunHeading</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n passo</numerusform>
            <numerusform>%n passos</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled run</source>
        <translation>Execução sem título</translation>
    </message>
</context>
<context>
    <name>cairn::RunPane</name>
    <message>
        <source>Opening the run…</source>
        <translation>Abrindo a execução…</translation>
    </message>
    <message>
        <source>Previous Prompt</source>
        <translation>Prompt anterior</translation>
    </message>
    <message>
        <source>Next Prompt</source>
        <translation>Próximo prompt</translation>
    </message>
    <message>
        <source>Previous Error</source>
        <translation>Erro anterior</translation>
    </message>
    <message>
        <source>Next Error</source>
        <translation>Próximo erro</translation>
    </message>
    <message>
        <source>Unfold All Tool Calls</source>
        <translation>Expandir todas as chamadas de ferramenta</translation>
    </message>
    <message>
        <source>Views of the run</source>
        <translation>Visões da execução</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Conversa</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifesto</translation>
    </message>
    <message>
        <source>This pack is damaged</source>
        <translation>Este pacote está danificado</translation>
    </message>
    <message>
        <source>Cannot open this pack</source>
        <translation>Não é possível abrir este pacote</translation>
    </message>
    <message>
        <source>Importing its transcript again repairs it.</source>
        <translation>Importar a transcrição de novo o repara.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>This run has no prompts or steps</source>
        <translation>Esta execução não tem prompts nem passos</translation>
    </message>
    <message>
        <source>Files (%L1)</source>
        <translation>Arquivos (%L1)</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n erro</numerusform>
            <numerusform>%n erros</numerusform>
        </translation>
    </message>
    <message>
        <source>Match %L1 of %L2</source>
        <translation>Resultado %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>cairn::SavingsChart</name>
    <message>
        <source>Tokens sent against the baseline</source>
        <translation>Tokens enviados em relação à referência</translation>
    </message>
    <message>
        <source>Each chat pack that you send will be charted here.</source>
        <translation>Cada pacote de conversa enviado aparecerá aqui em um gráfico.</translation>
    </message>
    <message numerus="yes">
        <source>%1% fewer tokens in %n chat pack(s)</source>
        <translation>
            <numerusform>%1% menos tokens em %n pacote</numerusform>
            <numerusform>%1% menos tokens em %n pacotes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% more tokens in %n chat pack(s)</source>
        <translation>
            <numerusform>%1% mais tokens em %n pacote</numerusform>
            <numerusform>%1% mais tokens em %n pacotes</numerusform>
        </translation>
    </message>
    <message>
        <source>Sent: %L1 tokens</source>
        <translation>Enviado: %L1 tokens</translation>
    </message>
    <message>
        <source>Baseline: %L1 tokens (%2)</source>
        <translation>Referência: %L1 tokens (%2)</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>Baseline: everything</source>
        <translation>Referência: tudo</translation>
    </message>
</context>
<context>
    <name>cairn::SecretModel</name>
    <message>
        <source>Masked</source>
        <translation>Mascarado</translation>
    </message>
    <message>
        <source>Copied as it is</source>
        <translation>Copiado como está</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Likely secret</source>
        <translation>Provável segredo</translation>
    </message>
    <message>
        <source>Found in</source>
        <translation>Encontrado em</translation>
    </message>
    <message>
        <source>In the chat pack</source>
        <translation>No pacote de conversa</translation>
    </message>
</context>
<context>
    <name>cairn::SectionModel</name>
    <message>
        <source>Section</source>
        <translation>Seção</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
</context>
<context>
    <name>cairn::SendPane</name>
    <message>
        <source>Copy Chat Pack</source>
        <translation>Copiar pacote de conversa</translation>
    </message>
    <message>
        <source>Size by section</source>
        <translation>Tamanho por seção</translation>
    </message>
    <message>
        <source>Copied. Paste it into any chat, and type /handoff there when you are done.</source>
        <translation>Copiado. Cole em qualquer chat e digite /handoff lá quando terminar.</translation>
    </message>
    <message>
        <source>Exact for OpenAI, an estimate for others</source>
        <translation>Exato para a OpenAI, estimado para outros</translation>
    </message>
    <message>
        <source>Contents of the chat pack</source>
        <translation>Conteúdo do pacote de conversa</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Seções</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Salvo como %1</translation>
    </message>
    <message>
        <source>Reading the project: %L1 of %L2</source>
        <translation>Lendo o projeto: %L1 de %L2</translation>
    </message>
    <message>
        <source>No chat pack</source>
        <translation>Sem pacote de conversa</translation>
    </message>
    <message>
        <source>%L1 of %L2 tokens</source>
        <translation>%L1 de %L2 tokens</translation>
    </message>
    <message>
        <source>Copy Part %1 of %2</source>
        <translation>Copiar a parte %1 de %2</translation>
    </message>
    <message>
        <source>Copied part %1 of %2. Paste it, then come back for the next.</source>
        <translation>Parte %1 de %2 copiada. Cole-a e volte para pegar a próxima.</translation>
    </message>
</context>
<context>
    <name>cairn::ServerPage</name>
    <message>
        <source>Copy the Address</source>
        <translation>Copiar o endereço</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Configurações…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Chaves</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Requisições</translation>
    </message>
    <message>
        <source>The server is stopped</source>
        <translation>O servidor está parado</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>No ar</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Parando…</translation>
    </message>
    <message>
        <source>Only clients that use HTTP need it.</source>
        <translation>Só os clientes que usam HTTP precisam dele.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Agents with a key to the memory change it with no review.</source>
        <translation>Agentes com uma chave para a memória a alteram sem revisão.</translation>
    </message>
    <message>
        <source>Every request needs a key, and none is in force.</source>
        <translation>Toda requisição precisa de uma chave, e nenhuma está em vigor.</translation>
    </message>
    <message>
        <source>New Key…</source>
        <translation>Nova chave…</translation>
    </message>
    <message>
        <source>Inbox (%L1)</source>
        <translation>Caixa de entrada (%L1)</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Caixa de entrada</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
</context>
<context>
    <name>cairn::ServerSettingsDialog</name>
    <message>
        <source>Server Settings</source>
        <translation>Configurações do servidor</translation>
    </message>
    <message>
        <source>Any that is free</source>
        <translation>Qualquer uma livre</translation>
    </message>
    <message>
        <source>&amp;Start when this project is opened</source>
        <translation>&amp;Iniciar quando este projeto for aberto</translation>
    </message>
    <message>
        <source>Let agents apply their proposals with no &amp;review</source>
        <translation>Deixar os agentes aplicarem suas propostas sem &amp;revisão</translation>
    </message>
    <message>
        <source>Let other &amp;machines reach it</source>
        <translation>Permitir o acesso de outras &amp;máquinas</translation>
    </message>
    <message>
        <source>TLS Certificate</source>
        <translation>Certificado TLS</translation>
    </message>
    <message>
        <source>TLS Private Key</source>
        <translation>Chave privada TLS</translation>
    </message>
    <message>
        <source>That needs TLS, a private key that only you can read, and an access key that is in force.</source>
        <translation>Isso exige TLS, uma chave privada que só você possa ler e uma chave de acesso em vigor.</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>&amp;Endereço:</translation>
    </message>
    <message>
        <source>&amp;Certificate:</source>
        <translation>&amp;Certificado:</translation>
    </message>
    <message>
        <source>Private &amp;key:</source>
        <translation>C&amp;have privada:</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>&amp;Porta:</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Escolher um arquivo…</translation>
    </message>
</context>
<context>
    <name>cairn::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Em todos os projetos</translation>
    </message>
    <message>
        <source>Model providers</source>
        <translation>Provedores de modelos</translation>
    </message>
    <message>
        <source>The models that you can ask, and their API keys.</source>
        <translation>Os modelos que você pode consultar e suas chaves de API.</translation>
    </message>
    <message>
        <source>Keys and trust</source>
        <translation>Chaves e confiança</translation>
    </message>
    <message>
        <source>Your signing key, and whose signatures you trust.</source>
        <translation>Sua chave de assinatura e em quais assinaturas você confia.</translation>
    </message>
    <message>
        <source>Watch the clipboard</source>
        <translation>Observar a área de transferência</translation>
    </message>
    <message>
        <source>Handoff opens a chat&apos;s reply as soon as you copy it.</source>
        <translation>O Repasse abre a resposta de uma conversa assim que você a copia.</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>Em %1</translation>
    </message>
    <message>
        <source>Follow running agents</source>
        <translation>Acompanhar agentes em execução</translation>
    </message>
    <message>
        <source>Their transcripts are shown and stored as they are written.</source>
        <translation>As transcrições são exibidas e guardadas à medida que são escritas.</translation>
    </message>
    <message>
        <source>Path mapping</source>
        <translation>Mapeamento de caminhos</translation>
    </message>
    <message>
        <source>Which recorded folders count as this project.</source>
        <translation>Quais pastas registradas contam como este projeto.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Whether it is kept on this computer or on a server.</source>
        <translation>Se ela fica neste computador ou em um servidor.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Its port, when it starts, and who can reach it.</source>
        <translation>A porta, quando ele inicia e quem pode acessá-lo.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ativado</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Alterar…</translation>
    </message>
</context>
<context>
    <name>cairn::ShareDialog</name>
    <message>
        <source>Share Packs</source>
        <translation>Compartilhar pacotes</translation>
    </message>
    <message>
        <source>Also send the &amp;transcripts that were kept with them</source>
        <translation>Enviar também as &amp;transcrições guardadas com eles</translation>
    </message>
    <message>
        <source>Save as Bundle…</source>
        <translation>Salvar em arquivo de pacotes…</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Save as Bundle</source>
        <translation>Salvar em arquivo de pacotes</translation>
    </message>
    <message numerus="yes">
        <source>The %n selected run(s)</source>
        <translation>
            <numerusform>%n execução selecionada</numerusform>
            <numerusform>As %n execuções selecionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Those that the project&apos;s sidecars name</source>
        <translation>Os citados nos atestados do projeto</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Push t&amp;o:</source>
        <translation>Enviar &amp;para:</translation>
    </message>
    <message>
        <source>&amp;Packs:</source>
        <translation>Pa&amp;cotes:</translation>
    </message>
    <message>
        <source>Looking for secrets…</source>
        <translation>Procurando segredos…</translation>
    </message>
    <message>
        <source>No pack is chosen.</source>
        <translation>Nenhum pacote foi escolhido.</translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s), %1: every prompt, command, output and file text in them.</source>
        <translation>
            <numerusform>%n pacote, %1: todos os prompts, comandos, saídas e textos de arquivo que ele contém.</numerusform>
            <numerusform>%n pacotes, %1: todos os prompts, comandos, saídas e textos de arquivo que eles contêm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop Allowing</source>
        <translation>Deixar de permitir</translation>
    </message>
    <message>
        <source>Allow This Value</source>
        <translation>Permitir este valor</translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s) hold likely secrets, and cannot leave. Redacting makes clean copies and moves your sidecars to them.</source>
        <translation>
            <numerusform>%n pacote contém prováveis segredos e não pode sair. O expurgo cria uma cópia limpa e passa seus atestados para ela.</numerusform>
            <numerusform>%n pacotes contêm prováveis segredos e não podem sair. O expurgo cria cópias limpas e passa seus atestados para elas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Redact</source>
        <translation>Expurgar</translation>
    </message>
    <message>
        <source>Redacting…</source>
        <translation>Expurgando…</translation>
    </message>
    <message numerus="yes">
        <source>Attested %n file(s) anew. Commit the sidecars.</source>
        <translation>
            <numerusform>%n arquivo foi atestado de novo. Faça commit do atestado.</numerusform>
            <numerusform>%n arquivos foram atestados de novo. Faça commit dos atestados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sidecar(s) still name the original. The first is that of %1: %2.</source>
        <translation>
            <numerusform>%n atestado ainda cita o original. É o de %1: %2.</numerusform>
            <numerusform>%n atestados ainda citam o original. O primeiro é o de %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pushing to %1…</source>
        <translation>Enviando para %1…</translation>
    </message>
    <message>
        <source>Nothing new to send to %1.</source>
        <translation>Nada de novo para enviar a %1.</translation>
    </message>
    <message numerus="yes">
        <source>Pushed %n pack(s) to %1.</source>
        <translation>
            <numerusform>%n pacote enviado para %1.</numerusform>
            <numerusform>%n pacotes enviados para %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing the bundle…</source>
        <translation>Gravando o arquivo de pacotes…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n pack(s) in %1.</source>
        <translation>
            <numerusform>%n pacote salvo em %1.</numerusform>
            <numerusform>%n pacotes salvos em %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::Sharing</name>
    <message>
        <source>Try Again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Pulling packs…</source>
        <translation>Recebendo pacotes…</translation>
    </message>
    <message>
        <source>Bring Forgotten Packs Back</source>
        <translation>Trazer de volta os pacotes esquecidos</translation>
    </message>
</context>
<context>
    <name>cairn::Sheet</name>
    <message>
        <source>The rest of this text is in its file.</source>
        <translation>O restante deste texto está no arquivo.</translation>
    </message>
    <message>
        <source>from chat %1</source>
        <translation>da conversa %1</translation>
    </message>
</context>
<context>
    <name>cairn::ShipmentView</name>
    <message>
        <source>What will leave</source>
        <translation>O que vai sair</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>Secret scan</source>
        <translation>Busca de segredos</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pacote</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Untitled run</source>
        <translation>Execução sem título</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Vale conferir</translation>
    </message>
    <message>
        <source>Redacted</source>
        <translation>Expurgado</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nada encontrado</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <extracomment>%1 is a kind of secret, and %2 a place such as &quot;step 4&quot;</extracomment>
        <translation>%1, em %2</translation>
    </message>
    <message>
        <source>Allowed by you</source>
        <translation>Permitido por você</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>Um palpite</translation>
    </message>
    <message>
        <source>Likely secret</source>
        <translation>Provável segredo</translation>
    </message>
</context>
<context>
    <name>cairn::Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>cairn::StepPane</name>
    <message>
        <source>Replay the Sub-agent</source>
        <translation>Reproduzir o subagente</translation>
    </message>
    <message>
        <source>File of this step</source>
        <translation>Arquivo deste passo</translation>
    </message>
    <message>
        <source>Show in the Conversation</source>
        <translation>Mostrar na conversa</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Registrado</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Reproduzido</translation>
    </message>
    <message>
        <source>Widen the Step</source>
        <translation>Alargar o passo</translation>
    </message>
</context>
<context>
    <name>cairn::StoreButton</name>
    <message>
        <source>Store</source>
        <translation>Acervo</translation>
    </message>
    <message>
        <source>Check the store, clean it up, or forget a run</source>
        <translation>Conferir o acervo, limpá-lo ou esquecer uma execução</translation>
    </message>
    <message>
        <source>Store: %1</source>
        <translation>Acervo: %1</translation>
    </message>
</context>
<context>
    <name>cairn::StoreDialog</name>
    <message>
        <source>Store</source>
        <translation>Acervo</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Clean Up</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Forget a Run</source>
        <translation>Esquecer uma execução</translation>
    </message>
    <message>
        <source>Choose a run</source>
        <translation>Escolha uma execução</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Resultados</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n pack(s), and %2 of caches</source>
        <translation>
            <numerusform>%1 em %n pacote e %2 de caches</numerusform>
            <numerusform>%1 em %n pacotes e %2 de caches</numerusform>
        </translation>
    </message>
    <message>
        <source>Transcripts on this computer</source>
        <translation>Transcrições neste computador</translation>
    </message>
    <message>
        <source>Transcripts, then the remote %1</source>
        <translation>Transcrições e, depois, o remoto %1</translation>
    </message>
    <message>
        <source>Every object is held against its hash, and every manifest, draft and cache is read.</source>
        <translation>Cada objeto é comparado com seu hash, e cada manifesto, rascunho e cache é lido.</translation>
    </message>
    <message>
        <source>A run that grows leaves earlier packs behind. Those that were never attested, cited, pushed or pulled can go.</source>
        <translation>Uma execução que cresce deixa pacotes antigos para trás. Os que nunca foram atestados, citados, enviados ou recebidos podem sair.</translation>
    </message>
    <message>
        <source>The run goes for good, with its sub-agents, forks and drafts, from search and kept transcripts too. This cannot be undone.</source>
        <translation>A execução sai para sempre, com seus subagentes, bifurcações e rascunhos, inclusive da busca e das transcrições guardadas. Não é possível desfazer.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Forget for Good</source>
        <translation>Esquecer para sempre</translation>
    </message>
    <message>
        <source>Repair &amp;from:</source>
        <translation>Reparar &amp;com:</translation>
    </message>
    <message>
        <source>&amp;Run:</source>
        <translation>&amp;Execução:</translation>
    </message>
    <message>
        <source>Checking the store…</source>
        <translation>Conferindo o acervo…</translation>
    </message>
    <message>
        <source>Reading the store…</source>
        <translation>Lendo o acervo…</translation>
    </message>
    <message>
        <source>Repairing the store…</source>
        <translation>Reparando o acervo…</translation>
    </message>
    <message>
        <source>Cleaning up…</source>
        <translation>Limpando…</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>Espaço liberado: %1.</translation>
    </message>
    <message>
        <source>Forgetting the run…</source>
        <translation>Esquecendo a execução…</translation>
    </message>
    <message numerus="yes">
        <source>Forgot %n pack(s).</source>
        <translation>
            <numerusform>%n pacote esquecido.</numerusform>
            <numerusform>%n pacotes esquecidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Defeito</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Reparado</translation>
    </message>
    <message>
        <source>No faults</source>
        <translation>Nenhum defeito</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>continues this history</source>
        <translation>continua este histórico</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
</context>
<context>
    <name>cairn::SummaryTab</name>
    <message>
        <source>Status</source>
        <translation>Situação</translation>
    </message>
    <message>
        <source>Requirements covered</source>
        <translation>Requisitos cobertos</translation>
    </message>
    <message>
        <source>Decisions in force</source>
        <translation>Decisões em vigor</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projeto</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Revisão %1</translation>
    </message>
    <message>
        <source>Last update: %1</source>
        <translation>Última atualização: %1</translation>
    </message>
    <message>
        <source>Model level: %1</source>
        <translation>Nível do modelo: %1</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>%n superseded</source>
        <translation>
            <numerusform>%n substituída</numerusform>
            <numerusform>%n substituídas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is blocked</source>
        <translation>Nada está bloqueado</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Em ordem</translation>
    </message>
    <message>
        <source>Every check passed</source>
        <translation>Nenhuma ocorrência</translation>
    </message>
    <message>
        <source>None superseded</source>
        <translation>Nenhuma substituída</translation>
    </message>
</context>
<context>
    <name>cairn::TextField</name>
    <message>
        <source>Replace the Text</source>
        <translation>Substituir o texto</translation>
    </message>
    <message>
        <source>This cannot be edited here: it is very large, or is not plain text.</source>
        <translation>Não é possível editar isto aqui: é grande demais ou não é texto simples.</translation>
    </message>
</context>
<context>
    <name>cairn::TimelinePane</name>
    <message>
        <source>Gap</source>
        <translation>Lacuna</translation>
    </message>
    <message>
        <source>Previous Step</source>
        <translation>Passo anterior</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Reproduzir ou pausar</translation>
    </message>
    <message>
        <source>Next Step</source>
        <translation>Próximo passo</translation>
    </message>
    <message>
        <source>Playing speed</source>
        <translation>Velocidade de reprodução</translation>
    </message>
    <message>
        <source>Previous Divergence</source>
        <translation>Divergência anterior</translation>
    </message>
    <message>
        <source>Next Divergence</source>
        <translation>Próxima divergência</translation>
    </message>
    <message>
        <source>Click to go to the next one.</source>
        <translation>Clique para ir ao próximo.</translation>
    </message>
    <message>
        <source>Re-executed against something other than its own record, with the same result.</source>
        <translation>Reexecutado sobre algo além do próprio registro, com o mesmo resultado.</translation>
    </message>
    <message>
        <source>Taken as given; the step says why.</source>
        <translation>Aceito como está; o passo diz por quê.</translation>
    </message>
    <message>
        <source>Re-executed, with another result.</source>
        <translation>Reexecutado, com outro resultado.</translation>
    </message>
    <message>
        <source>Its record is damaged, or cannot be true.</source>
        <translation>Seu registro está danificado ou não pode ser verdadeiro.</translation>
    </message>
    <message>
        <source>A file had changed outside the record before this step.</source>
        <translation>Um arquivo havia mudado fora do registro antes deste passo.</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Afastar</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Aproximar</translation>
    </message>
    <message>
        <source>Fit the Whole Run</source>
        <translation>Mostrar toda a execução</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>Deslocar para a esquerda</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>Deslocar para a direita</translation>
    </message>
</context>
<context>
    <name>cairn::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Drag the ruler to scrub, or across the lanes to zoom. Hatched stretches are idle time, folded.</source>
        <translation>Arraste a régua para percorrer os passos, ou as faixas para aproximar. Os trechos hachurados são tempo ocioso, encolhido.</translation>
    </message>
</context>
<context>
    <name>cairn::TouchedFilesModel</name>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1 (apagado)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Leituras</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Falhas</translation>
    </message>
</context>
<context>
    <name>cairn::Tr</name>
    <message>
        <source>Attesting</source>
        <translation>Atestando</translation>
    </message>
    <message>
        <source>Attested and signed %1, from pack %2</source>
        <translation>Atestado e assinado: %1, do pacote %2</translation>
    </message>
    <message>
        <source>Attested %1, from pack %2</source>
        <translation>Atestado: %1, do pacote %2</translation>
    </message>
    <message>
        <source>Write sidecars that tie files to the runs that wrote them</source>
        <translation>Grava atestados que ligam arquivos às execuções que os escreveram</translation>
    </message>
    <message>
        <source>A file is attested only if a run left exactly its bytes at its path. For a folder, that is
every such file in it.</source>
        <translation>Um arquivo só é atestado se uma execução deixou exatamente os seus bytes no seu caminho. Em uma
pasta, são atestados todos os arquivos nessa condição.</translation>
    </message>
    <message>
        <source>Name the pack, instead of finding it by content</source>
        <translation>Indica o pacote, em vez de procurá-lo pelo conteúdo</translation>
    </message>
    <message>
        <source>Sign the sidecar with your key</source>
        <translation>Assina o atestado com a sua chave</translation>
    </message>
    <message>
        <source>How far you rely on the file, in your own words</source>
        <translation>O quanto você confia no arquivo, nas suas palavras</translation>
    </message>
    <message>
        <source>Notes for whoever verifies it</source>
        <translation>Notas para quem for verificá-lo</translation>
    </message>
    <message>
        <source>Replace a sidecar even if its notes or signature are lost</source>
        <translation>Substitui um atestado mesmo que suas notas ou sua assinatura se percam</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln line(s) credited to runs; the rest are of unknown origin.</source>
        <translation>
            <numerusform>%L1 de %Ln linha atribuída a execuções; as demais são de origem desconhecida.</numerusform>
            <numerusform>%L1 de %Ln linhas atribuídas a execuções; as demais são de origem desconhecida.</numerusform>
        </translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>passo %1</translation>
    </message>
    <message>
        <source>(no prompt recorded)</source>
        <translation>(nenhum prompt registrado)</translation>
    </message>
    <message>
        <source>unknown</source>
        <comment>origin of a line</comment>
        <translation>desconhecida</translation>
    </message>
    <message>
        <source>Reading runs</source>
        <translation>Lendo as execuções</translation>
    </message>
    <message>
        <source>%1 is outside the project</source>
        <translation>%1 fica fora do projeto</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged pack(s) left out</source>
        <translation>
            <numerusform>%n pacote danificado ficou de fora</numerusform>
            <numerusform>%n pacotes danificados ficaram de fora</numerusform>
        </translation>
    </message>
    <message>
        <source>the history cannot be read, so older lines may be credited: %1</source>
        <translation>não foi possível ler o histórico, por isso linhas mais antigas podem ser atribuídas: %1</translation>
    </message>
    <message>
        <source>Show which run, step and prompt wrote each line</source>
        <translation>Mostra qual execução, passo e prompt escreveu cada linha</translation>
    </message>
    <message>
        <source>For a folder, shows how much of each file is credited to runs.</source>
        <translation>Para uma pasta, mostra quanto de cada arquivo é atribuído a execuções.</translation>
    </message>
    <message>
        <source>the clipboard did not answer %1</source>
        <translation>a área de transferência não respondeu ao %1</translation>
    </message>
    <message>
        <source>%1 cannot reach the clipboard</source>
        <translation>o %1 não consegue acessar a área de transferência</translation>
    </message>
    <message>
        <source>the text on the clipboard</source>
        <translation>o texto na área de transferência</translation>
    </message>
    <message>
        <source>there is no clipboard without a desktop</source>
        <translation>não há área de transferência sem um ambiente gráfico</translation>
    </message>
    <message>
        <source>the clipboard needs %1, which is not installed</source>
        <translation>a área de transferência precisa do %1, que não está instalado</translation>
    </message>
    <message>
        <source>invalid argument &quot;%1&quot; for &quot;--%2&quot; flag: expected a whole number</source>
        <translation>argumento &quot;%1&quot; inválido para a opção &quot;--%2&quot;: esperava-se um número inteiro</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Imprime em JSON</translation>
    </message>
    <message>
        <source>Cairn records what AI agents did in a project.</source>
        <translation>O Cairn registra o que os agentes de IA fizeram em um projeto.</translation>
    </message>
    <message>
        <source>Print a completion script for a shell</source>
        <translation>Imprime um script de autocompletar para um shell</translation>
    </message>
    <message>
        <source>the model, inputs or environment differ; --aligned shows how</source>
        <translation>o modelo, as entradas ou o ambiente diferem; --aligned mostra como</translation>
    </message>
    <message>
        <source>%1, only in %2</source>
        <translation>%1, só em %2</translation>
    </message>
    <message>
        <source>%1 in A, %2 in B</source>
        <translation>%1 em A, %2 em B</translation>
    </message>
    <message>
        <source>No differences found.</source>
        <translation>Nenhuma diferença encontrada.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(nenhum)</translation>
    </message>
    <message>
        <source>Show where two packs part</source>
        <translation>Mostra onde dois pacotes divergem</translation>
    </message>
    <message>
        <source>Compares position by position and prints JSON, as ctx does, unless --aligned is given.</source>
        <translation>Sem --aligned, compara posição por posição e imprime JSON, como o ctx.</translation>
    </message>
    <message>
        <source>Align the steps, show text diffs, and compare model, inputs and environment</source>
        <translation>Alinha os passos, mostra as diferenças de texto e compara modelo, entradas e ambiente</translation>
    </message>
    <message>
        <source>Print a list for people</source>
        <translation>Imprime uma lista para leitura</translation>
    </message>
    <message>
        <source>Exit with 1 if they differ, and with 2 on an error</source>
        <translation>Sai com 1 se diferirem e com 2 em caso de erro</translation>
    </message>
    <message>
        <source>unknown command &quot;%1&quot; for &quot;%2&quot;</source>
        <translation>comando &quot;%1&quot; desconhecido para &quot;%2&quot;</translation>
    </message>
    <message>
        <source>unknown flag: %1</source>
        <translation>opção desconhecida: %1</translation>
    </message>
    <message>
        <source>accepts %1 arg(s), received %2</source>
        <translation>aceita %1 argumento(s), mas recebeu %2</translation>
    </message>
    <message>
        <source>requires at least %1 arg(s), only received %2</source>
        <translation>exige pelo menos %1 argumento(s), mas recebeu %2</translation>
    </message>
    <message>
        <source>accepts at most %1 arg(s), received %2</source>
        <translation>aceita no máximo %1 argumento(s), mas recebeu %2</translation>
    </message>
    <message>
        <source>invalid argument &quot;%1&quot; for &quot;%2&quot;</source>
        <translation>argumento &quot;%1&quot; inválido para &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Show help</source>
        <translation>Mostra a ajuda</translation>
    </message>
    <message>
        <source>Say more about what is being done, on standard error</source>
        <translation>Dá mais detalhes do que está sendo feito, na saída de erro</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostra a versão</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1 (padrão: %2)</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>[flags]</source>
        <translation>[opções]</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Comandos:</translation>
    </message>
    <message>
        <source>Flags:</source>
        <translation>Opções:</translation>
    </message>
    <message>
        <source>Run &quot;%1 &lt;command&gt; --help&quot; to learn more about a command.</source>
        <translation>Execute &quot;%1 &lt;comando&gt; --help&quot; para saber mais sobre um comando.</translation>
    </message>
    <message>
        <source>skipped %1: %2</source>
        <translation>%1 foi ignorado: %2</translation>
    </message>
    <message>
        <source>%1 is stored as %2, but %3 is no shorter and stays the newest pack of its run</source>
        <translation>%1 foi guardado como %2, mas %3 não é menor e continua sendo o pacote mais recente da execução</translation>
    </message>
    <message>
        <source>new</source>
        <comment>a run</comment>
        <translation>nova</translation>
    </message>
    <message>
        <source>grown</source>
        <comment>a run</comment>
        <translation>cresceu</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n line(s) could not be read</source>
        <translation>
            <numerusform>%1: não foi possível ler %n linha</numerusform>
            <numerusform>%1: não foi possível ler %n linhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) of unknown kinds were kept but not read; &apos;show&apos; lists them</source>
        <translation>
            <numerusform>%n registro de tipo desconhecido foi guardado, mas não lido; &apos;show&apos; o lista</numerusform>
            <numerusform>%n registros de tipos desconhecidos foram guardados, mas não lidos; &apos;show&apos; os lista</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1. Grown: %2. Unchanged: %3. Skipped: %4.</source>
        <translation>Novas: %1. Cresceram: %2. Inalteradas: %3. Ignoradas: %4.</translation>
    </message>
    <message>
        <source>transcripts can hold secrets, so git now ignores .ctx; beware that &apos;git clean -x&apos; deletes it</source>
        <translation>transcrições podem conter segredos, por isso o git agora ignora .ctx; atenção: &apos;git clean -x&apos; apaga essa pasta</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n step(s)</source>
        <translation>
            <numerusform>%1: %n passo</numerusform>
            <numerusform>%1: %n passos</numerusform>
        </translation>
    </message>
    <message>
        <source>following transcripts; press Ctrl+C to stop</source>
        <translation>acompanhando as transcrições; pressione Ctrl+C para parar</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together</source>
        <translation>--%1 e --%2 não podem ser usadas juntas</translation>
    </message>
    <message>
        <source>using the store at %1</source>
        <translation>usando o acervo em %1</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>found no transcripts of %1 in:
  %2
Name files or folders to import them from elsewhere.</source>
        <translation>nenhuma transcrição de %1 foi encontrada em:
  %2
Indique arquivos ou pastas para importar de outro lugar.</translation>
    </message>
    <message>
        <source>Store agents&apos; transcripts as packs</source>
        <translation>Guarda transcrições de agentes como pacotes</translation>
    </message>
    <message>
        <source>Read every file again, which repairs any damage</source>
        <translation>Lê todos os arquivos de novo, o que repara qualquer dano</translation>
    </message>
    <message>
        <source>Keep importing as the transcripts grow, until interrupted</source>
        <translation>Continua importando à medida que as transcrições crescem, até ser interrompido</translation>
    </message>
    <message>
        <source>Set up a small project to try things on, and print its folder</source>
        <translation>Prepara um pequeno projeto para experimentar e imprime a pasta dele</translation>
    </message>
    <message>
        <source>Name:        %1</source>
        <translation>Nome:              %1</translation>
    </message>
    <message>
        <source>Fingerprint: %1</source>
        <translation>Impressão digital: %1</translation>
    </message>
    <message>
        <source>Private key: %1</source>
        <translation>Chave privada:     %1</translation>
    </message>
    <message>
        <source>No key is trusted.</source>
        <translation>Nenhuma chave é confiável.</translation>
    </message>
    <message>
        <source>the sidecar is not signed, so nobody vouches for it</source>
        <translation>o atestado não está assinado, então ninguém o garante</translation>
    </message>
    <message>
        <source>the signer calls itself &quot;%1&quot; and has the fingerprint %2; ask its owner for theirs by another route, and give that with --fingerprint</source>
        <translation>o signatário se apresenta como &quot;%1&quot; e tem a impressão digital %2; peça-a ao dono por outro canal e informe-a com --fingerprint</translation>
    </message>
    <message>
        <source>no key in %1 has that fingerprint; all 64 digits must match</source>
        <translation>nenhuma chave em %1 tem essa impressão digital; os 64 dígitos precisam coincidir</translation>
    </message>
    <message>
        <source>%1 holds no key</source>
        <translation>%1 não contém nenhuma chave</translation>
    </message>
    <message>
        <source>%1 holds several keys; choose the one to name with --fingerprint</source>
        <translation>%1 contém várias chaves; escolha com --fingerprint a que receberá o nome</translation>
    </message>
    <message>
        <source>Now trusted: %1  %2</source>
        <translation>Agora confiável: %1  %2</translation>
    </message>
    <message>
        <source>No longer trusted: %1  %2</source>
        <translation>Não é mais confiável: %1  %2</translation>
    </message>
    <message>
        <source>Manage the key that you sign with</source>
        <translation>Gerencia a chave com que você assina</translation>
    </message>
    <message>
        <source>Show your key&apos;s name and fingerprint</source>
        <translation>Mostra o nome e a impressão digital da sua chave</translation>
    </message>
    <message>
        <source>Make a key, and trust it</source>
        <translation>Cria uma chave e confia nela</translation>
    </message>
    <message>
        <source>Retire the key that you have; its file is kept</source>
        <translation>Aposenta a chave atual; o arquivo dela é mantido</translation>
    </message>
    <message>
        <source>Print your public key, for others to trust</source>
        <translation>Imprime a sua chave pública, para que outros confiem nela</translation>
    </message>
    <message>
        <source>Work on this list instead of your own</source>
        <translation>Usa esta lista em vez da sua</translation>
    </message>
    <message>
        <source>Manage the keys whose signatures you accept</source>
        <translation>Gerencia as chaves cujas assinaturas você aceita</translation>
    </message>
    <message>
        <source>List the trusted keys</source>
        <translation>Lista as chaves confiáveis</translation>
    </message>
    <message>
        <source>Trust the keys in a file, or the signer of a sidecar</source>
        <translation>Confia nas chaves de um arquivo, ou no signatário de um atestado</translation>
    </message>
    <message>
        <source>What you call the key&apos;s owner</source>
        <translation>Como você chama o dono da chave</translation>
    </message>
    <message>
        <source>Take only the key with this fingerprint; a sidecar needs it</source>
        <translation>Aceita só a chave com esta impressão digital; obrigatório para um atestado</translation>
    </message>
    <message>
        <source>Stop trusting a key</source>
        <translation>Deixa de confiar em uma chave</translation>
    </message>
    <message>
        <source>[superseded]</source>
        <translation>[substituído]</translation>
    </message>
    <message>
        <source>[sub-agent]</source>
        <translation>[subagente]</translation>
    </message>
    <message>
        <source>Reading packs</source>
        <translation>Lendo pacotes</translation>
    </message>
    <message numerus="yes">
        <source>%n more pack(s); use --skip or --limit to see them</source>
        <translation>
            <numerusform>há mais %n pacote; use --skip ou --limit para vê-lo</numerusform>
            <numerusform>há mais %n pacotes; use --skip ou --limit para vê-los</numerusform>
        </translation>
    </message>
    <message>
        <source>give at least one word or number to search for</source>
        <translation>informe ao menos uma palavra ou um número para buscar</translation>
    </message>
    <message>
        <source>Indexing packs</source>
        <translation>Indexando pacotes</translation>
    </message>
    <message>
        <source>only the newest pack of a run is searched, and %1 is an earlier one</source>
        <translation>a busca abrange só o pacote mais recente de cada execução, e %1 é um anterior</translation>
    </message>
    <message>
        <source>pack %1 is damaged, so not all of it was searched</source>
        <translation>o pacote %1 está danificado, por isso a busca não o cobriu por inteiro</translation>
    </message>
    <message>
        <source>No matches.</source>
        <translation>Nenhum resultado.</translation>
    </message>
    <message numerus="yes">
        <source>%n more match(es); use --pack or --limit to see them</source>
        <translation>
            <numerusform>há mais %n resultado; use --pack ou --limit para vê-lo</numerusform>
            <numerusform>há mais %n resultados; use --pack ou --limit para vê-los</numerusform>
        </translation>
    </message>
    <message>
        <source>List packs, newest first</source>
        <translation>Lista os pacotes, do mais recente ao mais antigo</translation>
    </message>
    <message>
        <source>Show at most N; 0 shows all</source>
        <translation>Mostra no máximo N; 0 mostra todos</translation>
    </message>
    <message>
        <source>Leave out the first N</source>
        <translation>Omite os N primeiros</translation>
    </message>
    <message>
        <source>Show every pack, even the earlier ones of a run that has grown</source>
        <translation>Mostra todos os pacotes, inclusive os anteriores de uma execução que cresceu</translation>
    </message>
    <message>
        <source>Only runs of an agent with TEXT in its name</source>
        <translation>Só execuções de um agente com TEXTO no nome</translation>
    </message>
    <message>
        <source>Only runs of a model with TEXT in its name</source>
        <translation>Só execuções de um modelo com TEXTO no nome</translation>
    </message>
    <message>
        <source>Only from this date or time on</source>
        <translation>Só a partir desta data ou horário</translation>
    </message>
    <message>
        <source>Only up to this date or time</source>
        <translation>Só até esta data ou horário</translation>
    </message>
    <message>
        <source>Find prompts, replies and tool calls by word</source>
        <translation>Busca prompts, respostas e chamadas de ferramenta por palavra</translation>
    </message>
    <message>
        <source>Every word must occur, whole or as the start of a word; words in double quotes must occur
together. Case and accents are ignored.</source>
        <translation>Todas as palavras precisam aparecer, inteiras ou como início de palavra; as que estiverem entre
aspas precisam aparecer juntas. Maiúsculas e acentos são ignorados.</translation>
    </message>
    <message>
        <source>Search only this pack</source>
        <translation>Busca só neste pacote</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>%1 criado</translation>
    </message>
    <message>
        <source>Describe the project in project.md, then run “%1” to copy a chat pack.</source>
        <translation>Descreva o projeto em project.md e execute “%1” para copiar um pacote de conversa.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>FALHOU</translation>
    </message>
    <message>
        <source>Repaired: %1</source>
        <translation>Reparado: %1</translation>
    </message>
    <message>
        <source>Run “%1” to repair what can be repaired.</source>
        <translation>Execute “%1” para reparar o que tem reparo.</translation>
    </message>
    <message>
        <source>Create a project memory in the current folder</source>
        <translation>Cria uma memória de projeto na pasta atual</translation>
    </message>
    <message>
        <source>Check the memory, and repair it on request</source>
        <translation>Verifica a memória e, a pedido, a repara</translation>
    </message>
    <message>
        <source>Exits with 0 if all is well, 1 if only warnings remain, and 2 if a check fails.</source>
        <translation>Sai com 0 se estiver tudo certo, 1 se restarem apenas avisos e 2 se uma verificação falhar.</translation>
    </message>
    <message>
        <source>Unblock the memory, rebuild its ledger and clear away leftovers</source>
        <translation>Desbloqueia a memória, reconstrói o livro de registro e remove sobras</translation>
    </message>
    <message>
        <source>Carry the project&apos;s memory to a chat and back</source>
        <translation>Leva a memória do projeto a uma conversa e a traz de volta</translation>
    </message>
    <message>
        <source>%1; “%2” creates one</source>
        <translation>%1; “%2” cria uma</translation>
    </message>
    <message>
        <source>Go ahead without asking</source>
        <translation>Prossegue sem perguntar</translation>
    </message>
    <message>
        <source>Show what would be done, and write nothing</source>
        <translation>Mostra o que seria feito, sem gravar nada</translation>
    </message>
    <message>
        <source>--json needs --yes or --dry-run</source>
        <translation>--json exige --yes ou --dry-run</translation>
    </message>
    <message>
        <source>%1 (y/N)</source>
        <translation>%1 (s/N)</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nada foi alterado.</translation>
    </message>
    <message>
        <source>No answer could be read, so nothing was changed. Pass --yes to go ahead.</source>
        <translation>Não foi possível ler uma resposta, então nada foi alterado. Use --yes para prosseguir.</translation>
    </message>
    <message>
        <source>(undone)</source>
        <translation>(desfeita)</translation>
    </message>
    <message>
        <source>no change starts with “%1”</source>
        <translation>nenhuma alteração começa com “%1”</translation>
    </message>
    <message>
        <source>No change has been made yet.</source>
        <translation>Nenhuma alteração foi feita ainda.</translation>
    </message>
    <message>
        <source>no origin is recorded for “%1”</source>
        <translation>não há origem registrada para “%1”</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Desfazer %1</translation>
    </message>
    <message>
        <source>restore %1</source>
        <translation>restaurar %1</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>excluir %1</translation>
    </message>
    <message>
        <source>keep the later edits in %1</source>
        <translation>manter as edições posteriores em %1</translation>
    </message>
    <message>
        <source>%1; --force-cascade does that</source>
        <translation>%1; --force-cascade faz isso</translation>
    </message>
    <message>
        <source>Roll back?</source>
        <translation>Reverter?</translation>
    </message>
    <message numerus="yes">
        <source>Undid %n change(s)</source>
        <translation>
            <numerusform>%n alteração desfeita</numerusform>
            <numerusform>%n alterações desfeitas</numerusform>
        </translation>
    </message>
    <message>
        <source>List the changes made to the memory, or show one in full</source>
        <translation>Lista as alterações feitas na memória ou mostra uma por inteiro</translation>
    </message>
    <message>
        <source>Find the chat that a decision, fact or other item came from</source>
        <translation>Encontra a conversa de onde veio uma decisão, um fato ou outro item</translation>
    </message>
    <message>
        <source>Undo the latest change to the memory, or an earlier one</source>
        <translation>Desfaz a última alteração da memória, ou uma anterior</translation>
    </message>
    <message>
        <source>Edits made by hand since then are kept. Where that is not possible, nothing is undone.</source>
        <translation>As edições feitas à mão desde então são mantidas. Se isso não for possível, nada é desfeito.</translation>
    </message>
    <message>
        <source>Also undo every later change</source>
        <translation>Desfaz também todas as alterações posteriores</translation>
    </message>
    <message>
        <source>Also show the diff of each file</source>
        <translation>Mostra também as diferenças de cada arquivo</translation>
    </message>
    <message>
        <source>not masked, so check it: %1, in %2 (--allow %3 ends this warning)</source>
        <translation>não mascarado, confira: %1, em %2 (--allow %3 encerra este aviso)</translation>
    </message>
    <message>
        <source>masked: %1, in %2 (--allow %3 lets it through)</source>
        <translation>mascarado: %1, em %2 (--allow %3 deixa passar)</translation>
    </message>
    <message>
        <source>%1, so the chat pack is printed</source>
        <translation>%1; por isso o pacote de conversa será impresso</translation>
    </message>
    <message>
        <source>Known kinds of keys are masked first. Where there is no clipboard, the chat pack is printed.</source>
        <translation>Chaves de tipos conhecidos são mascaradas antes. Onde não há área de transferência, o pacote de conversa é impresso.</translation>
    </message>
    <message>
        <source>Leave out the glossary and superseded decisions</source>
        <translation>Deixa de fora o glossário e as decisões substituídas</translation>
    </message>
    <message>
        <source>Print the chat pack instead of copying it</source>
        <translation>Imprime o pacote de conversa em vez de copiá-lo</translation>
    </message>
    <message>
        <source>Let this secret through from now on</source>
        <translation>Deixa este segredo passar de agora em diante</translation>
    </message>
    <message>
        <source>Take back an earlier --allow</source>
        <translation>Revoga um --allow anterior</translation>
    </message>
    <message>
        <source>title</source>
        <translation>título</translation>
    </message>
    <message>
        <source>replaces</source>
        <translation>substitui</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>permanece</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>ignorado</translation>
    </message>
    <message>
        <source>You left it out</source>
        <translation>Você o deixou de fora</translation>
    </message>
    <message>
        <source>note</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>SUSPICIOUS</source>
        <translation>SUSPEITO</translation>
    </message>
    <message>
        <source>Repaired, line %1: </source>
        <translation>Corrigido, linha %1: </translation>
    </message>
    <message>
        <source>Ignored, line %1: </source>
        <translation>Ignorado, linha %1: </translation>
    </message>
    <message>
        <source>SUSPICIOUS, line %1: </source>
        <translation>SUSPEITO, linha %1: </translation>
    </message>
    <message>
        <source>type</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>superseded by</source>
        <translation>substituída por</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>reason</source>
        <translation>motivo</translation>
    </message>
    <message>
        <source>satisfies</source>
        <translation>atende</translation>
    </message>
    <message>
        <source>Schema version: %1</source>
        <translation>Versão do esquema: %1</translation>
    </message>
    <message>
        <source>Base revision:  %1</source>
        <translation>Revisão de base:   %1</translation>
    </message>
    <message>
        <source>Canonical hash: %1</source>
        <translation>Hash canônico:     %1</translation>
    </message>
    <message>
        <source>Source:         %1</source>
        <translation>Fonte:             %1</translation>
    </message>
    <message>
        <source>Stale Context: </source>
        <translation>Contexto desatualizado: </translation>
    </message>
    <message>
        <source>%1 is satisfied by %2</source>
        <translation>%1 é atendido por %2</translation>
    </message>
    <message>
        <source>%1 is no longer satisfied by %2</source>
        <translation>%1 deixa de ser atendido por %2</translation>
    </message>
    <message>
        <source>This update is already applied, so there is nothing to do.</source>
        <translation>Esta atualização já foi aplicada, então não há nada a fazer.</translation>
    </message>
    <message>
        <source>No memory file changes.</source>
        <translation>Nenhum arquivo da memória muda.</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Arquivos: %1</translation>
    </message>
    <message>
        <source>These items of it are not in the memory; add any that you want to state.md:</source>
        <translation>Estes itens dela não estão na memória; acrescente ao state.md os que quiser:</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projeto</translation>
    </message>
    <message>
        <source>Active task</source>
        <translation>Tarefa ativa</translation>
    </message>
    <message>
        <source>Task status</source>
        <translation>Situação da tarefa</translation>
    </message>
    <message>
        <source>Recommended model</source>
        <translation>Modelo recomendado</translation>
    </message>
    <message>
        <source>Next action</source>
        <translation>Próxima ação</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Conhecimento</translation>
    </message>
    <message>
        <source>completed: %1, facts: %2, rejected hypotheses: %3, terms: %4</source>
        <translation>concluídos: %1, fatos: %2, hipóteses descartadas: %3, termos: %4</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Requisitos</translation>
    </message>
    <message>
        <source>active: %1 (%2% satisfied), draft: %3, deprecated: %4</source>
        <translation>ativos: %1 (%2% atendidos), em rascunho: %3, obsoletos: %4</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Decisões</translation>
    </message>
    <message>
        <source>active: %1, superseded: %2</source>
        <translation>ativas: %1, substituídas: %2</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>%1, changed files: %2</source>
        <translation>%1, arquivos alterados: %2</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>Última alteração</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Trava</translation>
    </message>
    <message>
        <source>held by process %1</source>
        <translation>em poder do processo %1</translation>
    </message>
    <message>
        <source>not covered</source>
        <translation>sem cobertura</translation>
    </message>
    <message>
        <source>covered by</source>
        <translation>coberto por</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fatos</translation>
    </message>
    <message>
        <source>Rejected hypotheses</source>
        <translation>Hipóteses descartadas</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>Sum up the memory</source>
        <translation>Resume a memória</translation>
    </message>
    <message>
        <source>List requirements, decisions, facts and terms, with their links</source>
        <translation>Lista requisitos, decisões, fatos e termos, com seus vínculos</translation>
    </message>
    <message>
        <source>To have the block corrected, paste this into the chat:</source>
        <translation>Para pedir a correção do bloco, cole isto na conversa:</translation>
    </message>
    <message>
        <source>Block %1, at line %2:</source>
        <translation>Bloco %1, na linha %2:</translation>
    </message>
    <message>
        <source>Which block do you want?</source>
        <translation>Qual bloco você quer?</translation>
    </message>
    <message numerus="yes">
        <source>the reply holds %n different block(s); choose with --block</source>
        <translation>
            <numerusform>a resposta contém %n bloco; escolha com --block</numerusform>
            <numerusform>a resposta contém %n blocos diferentes; escolha com --block</numerusform>
        </translation>
    </message>
    <message>
        <source>the update has no item “%1”</source>
        <translation>a atualização não tem o item “%1”</translation>
    </message>
    <message>
        <source>%1 was taken in the meantime, so it became %2.</source>
        <translation>%1 foi usado nesse meio-tempo, então o item passou a ser %2.</translation>
    </message>
    <message>
        <source>The round trip is stored as %1</source>
        <translation>O repasse foi guardado como %1</translation>
    </message>
    <message>
        <source>Applied. “%1” undoes it.</source>
        <translation>Aplicado. “%1” desfaz.</translation>
    </message>
    <message>
        <source>%1; --force applies it anyway</source>
        <translation>%1; --force a aplica mesmo assim</translation>
    </message>
    <message>
        <source>Apply these changes?</source>
        <translation>Aplicar estas alterações?</translation>
    </message>
    <message>
        <source>Read the reply from this file instead of the clipboard</source>
        <translation>Lê a resposta deste arquivo em vez da área de transferência</translation>
    </message>
    <message>
        <source>Read the reply from standard input</source>
        <translation>Lê a resposta da entrada padrão</translation>
    </message>
    <message>
        <source>Take this one of several different blocks</source>
        <translation>Usa este entre vários blocos diferentes</translation>
    </message>
    <message>
        <source>Leave out these items, by their numbers in the review</source>
        <translation>Deixa de fora estes itens, pelos números que têm na revisão</translation>
    </message>
    <message>
        <source>Take only these items</source>
        <translation>Usa apenas estes itens</translation>
    </message>
    <message>
        <source>Review the update in a chat&apos;s reply, and apply it</source>
        <translation>Revisa e aplica a atualização contida na resposta de uma conversa</translation>
    </message>
    <message>
        <source>Apply it even if the memory has changed since the chat pack was made</source>
        <translation>Aplica mesmo que a memória tenha mudado desde que o pacote de conversa foi gerado</translation>
    </message>
    <message>
        <source>Show what the update in a chat&apos;s reply would change</source>
        <translation>Mostra o que a atualização contida na resposta de uma conversa mudaria</translation>
    </message>
    <message>
        <source>Replace one memory file, as a change that can be undone</source>
        <translation>Substitui um arquivo da memória, como uma alteração que pode ser desfeita</translation>
    </message>
    <message>
        <source>The path is inside .ai-context, such as state.md. Text that does not parse is refused.</source>
        <translation>O caminho é interno a .ai-context, como state.md. Texto malformado é recusado.</translation>
    </message>
    <message>
        <source>Read the new text from this file instead of standard input</source>
        <translation>Lê o novo texto deste arquivo em vez da entrada padrão</translation>
    </message>
    <message>
        <source>invalid argument &quot;%1&quot; for &quot;--%2&quot; flag: expected a time such as 2026-03-02T09:00:00Z</source>
        <translation>argumento &quot;%1&quot; inválido para a opção &quot;--%2&quot;: esperava-se um horário como 2026-03-02T09:00:00Z</translation>
    </message>
    <message>
        <source>a folder of this project</source>
        <translation>uma pasta deste projeto</translation>
    </message>
    <message>
        <source>your correction</source>
        <translation>correção sua</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln line(s) found in the project</source>
        <translation>
            <numerusform>%L1 de %Ln linha encontrada no projeto</numerusform>
            <numerusform>%L1 de %Ln linhas encontradas no projeto</numerusform>
        </translation>
    </message>
    <message>
        <source>not this project</source>
        <translation>não é este projeto</translation>
    </message>
    <message>
        <source>Show and correct how recorded folders map to this project</source>
        <translation>Mostra e corrige como as pastas registradas correspondem a este projeto</translation>
    </message>
    <message>
        <source>List the recorded folders</source>
        <translation>Lista as pastas registradas</translation>
    </message>
    <message>
        <source>Say that a recorded folder is this project, or a folder of it</source>
        <translation>Declara que uma pasta registrada é este projeto, ou uma pasta dele</translation>
    </message>
    <message>
        <source>Say that a recorded folder is not this project</source>
        <translation>Declara que uma pasta registrada não é este projeto</translation>
    </message>
    <message>
        <source>Take a correction back</source>
        <translation>Desfaz uma correção</translation>
    </message>
    <message>
        <source>the pack has no step %1</source>
        <translation>o pacote não tem o passo %1</translation>
    </message>
    <message>
        <source>step %1 is not a shell command that can be run</source>
        <translation>o passo %1 não é um comando de shell que possa ser executado</translation>
    </message>
    <message>
        <source>The run has no shell commands.</source>
        <translation>A execução não tem comandos de shell.</translation>
    </message>
    <message>
        <source>no command will run: %1</source>
        <translation>nenhum comando será executado: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n command(s) to run in a sandbox with no network and no home folder:</source>
        <translation>
            <numerusform>%n comando a executar em um ambiente isolado, sem rede e sem pasta pessoal:</numerusform>
            <numerusform>%n comandos a executar em um ambiente isolado, sem rede e sem pasta pessoal:</numerusform>
        </translation>
    </message>
    <message>
        <source>read the commands, then add --yes to run them</source>
        <translation>leia os comandos e acrescente --yes para executá-los</translation>
    </message>
    <message>
        <source>Run them? [y/N]</source>
        <translation>Executar? [s/N]</translation>
    </message>
    <message>
        <source>y</source>
        <comment>yes</comment>
        <translation>s</translation>
    </message>
    <message>
        <source>unknown revision: %1</source>
        <translation>revisão desconhecida: %1</translation>
    </message>
    <message>
        <source>--timeout must be at least 1</source>
        <translation>--timeout deve ser no mínimo 1</translation>
    </message>
    <message>
        <source>--only needs --run-commands or --list-commands</source>
        <translation>--only requer --run-commands ou --list-commands</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>Reproduzindo</translation>
    </message>
    <message>
        <source>(text not known)</source>
        <translation>(texto desconhecido)</translation>
    </message>
    <message>
        <source>the run never touched %1</source>
        <translation>a execução nunca tocou em %1</translation>
    </message>
    <message>
        <source>%1 already exists; add --force to replace it</source>
        <translation>%1 já existe; acrescente --force para substituí-lo</translation>
    </message>
    <message>
        <source>name the file to save</source>
        <translation>indique o arquivo a salvar</translation>
    </message>
    <message>
        <source>Execute a run again in a scratch workspace</source>
        <translation>Reproduz uma execução em um espaço de trabalho temporário</translation>
    </message>
    <message>
        <source>Exits with 0 if the replay is exact, 1 if it is degraded, 2 if it failed, and 3 on an error.</source>
        <translation>Sai com 0 se a reprodução for exata, 1 se for degradada, 2 se falhar e 3 em caso de erro.</translation>
    </message>
    <message>
        <source>Ask whether the run still applies to a git revision, or to &quot;worktree&quot;</source>
        <translation>Verifica se a execução ainda se aplica a uma revisão do git, ou a &quot;worktree&quot;</translation>
    </message>
    <message>
        <source>Show one step, recorded beside replayed</source>
        <translation>Mostra um passo, o registrado ao lado do reproduzido</translation>
    </message>
    <message>
        <source>List the messages too</source>
        <translation>Lista também as mensagens</translation>
    </message>
    <message>
        <source>Show the shell commands, and replay nothing</source>
        <translation>Mostra os comandos de shell, sem reproduzir nada</translation>
    </message>
    <message>
        <source>Show the shell commands, ask, and run them in a sandbox</source>
        <translation>Mostra os comandos de shell, pergunta e os executa em um ambiente isolado</translation>
    </message>
    <message>
        <source>Only the commands of these steps, such as 4,9</source>
        <translation>Somente os comandos destes passos, como 4,9</translation>
    </message>
    <message>
        <source>Run the commands without asking</source>
        <translation>Executa os comandos sem perguntar</translation>
    </message>
    <message>
        <source>Stop a command after this many seconds</source>
        <translation>Interrompe um comando após este número de segundos</translation>
    </message>
    <message>
        <source>List a run&apos;s files at a step, or print or save one</source>
        <translation>Lista os arquivos de uma execução em um passo, ou imprime ou salva um deles</translation>
    </message>
    <message>
        <source>As they stood after this step, instead of the last</source>
        <translation>Como estavam após este passo, em vez do último</translation>
    </message>
    <message>
        <source>Save the file here</source>
        <translation>Salva o arquivo aqui</translation>
    </message>
    <message>
        <source>Replace the output file if it exists</source>
        <translation>Substitui o arquivo de saída, se existir</translation>
    </message>
    <message>
        <source>Base: %1.</source>
        <translation>Base: %1.</translation>
    </message>
    <message>
        <source>Recorded:</source>
        <translation>Registrado:</translation>
    </message>
    <message>
        <source>Replayed:</source>
        <translation>Reproduzido:</translation>
    </message>
    <message>
        <source>(the same)</source>
        <translation>(igual)</translation>
    </message>
    <message>
        <source>Changed in %1 outside the record:</source>
        <translation>Alterado em %1 fora do registro:</translation>
    </message>
    <message>
        <source>the pack holds details that this version cannot read</source>
        <translation>o pacote tem detalhes que esta versão não consegue ler</translation>
    </message>
    <message>
        <source>%1; &apos;import --force&apos;, or packing the log again, repairs it</source>
        <translation>%1; para reparar, use &apos;import --force&apos; ou empacote o registro de novo</translation>
    </message>
    <message>
        <source>the pack has no %1; they count from 0</source>
        <translation>o pacote não tem %1; a contagem começa em 0</translation>
    </message>
    <message>
        <source>the pack holds no file named &quot;%1&quot; there</source>
        <translation>o pacote não tem ali um arquivo chamado &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the pack does not record that</source>
        <translation>o pacote não registra isso</translation>
    </message>
    <message>
        <source>Describe a pack, and check that its objects are intact</source>
        <translation>Descreve um pacote e confere se seus objetos estão íntegros</translation>
    </message>
    <message>
        <source>Also print every prompt, parameter, edit and output</source>
        <translation>Imprime também cada prompt, parâmetro, edição e saída</translation>
    </message>
    <message>
        <source>Print an object, or one text of a pack</source>
        <translation>Imprime um objeto ou um texto de um pacote</translation>
    </message>
    <message>
        <source>With no flag, prints the object with that hash; for a pack, that is its manifest.</source>
        <translation>Sem opções, imprime o objeto com esse hash; no caso de um pacote, o seu manifesto.</translation>
    </message>
    <message>
        <source>The output of step N, counted from 0</source>
        <translation>A saída do passo N, contando de 0</translation>
    </message>
    <message>
        <source>The parameters of step N</source>
        <translation>Os parâmetros do passo N</translation>
    </message>
    <message>
        <source>Prompt N, counted from 0</source>
        <translation>O prompt N, contando de 0</translation>
    </message>
    <message>
        <source>The system prompt</source>
        <translation>O prompt de sistema</translation>
    </message>
    <message>
        <source>The input of this name</source>
        <translation>A entrada com este nome</translation>
    </message>
    <message>
        <source>The output of this name</source>
        <translation>A saída com este nome</translation>
    </message>
    <message>
        <source>The transcript that the run was imported from</source>
        <translation>A transcrição da qual a execução foi importada</translation>
    </message>
    <message>
        <source>Use this time instead of now, so that the hash can be reproduced</source>
        <translation>Usa este horário em vez do atual, para que o hash possa ser reproduzido</translation>
    </message>
    <message>
        <source>the same log was packed before, as %1; --created gives it one hash every time</source>
        <translation>o mesmo registro já foi empacotado, como %1; com --created o hash é sempre o mesmo</translation>
    </message>
    <message>
        <source>No drafts.</source>
        <translation>Nenhum rascunho.</translation>
    </message>
    <message>
        <source>removed the draft</source>
        <translation>rascunho removido</translation>
    </message>
    <message>
        <source>Create a store in this folder</source>
        <translation>Cria um acervo nesta pasta</translation>
    </message>
    <message>
        <source>Store an execution log as a pack</source>
        <translation>Guarda um registro de execução como pacote</translation>
    </message>
    <message>
        <source>Make an editable draft of a pack</source>
        <translation>Cria um rascunho editável de um pacote</translation>
    </message>
    <message>
        <source>To change a text, put &quot;content&quot; in place of &quot;content_ref&quot;, or &quot;output&quot; in place of
&quot;output_ref&quot;, with the new text as its value. &quot;system_prompt&quot; takes a text too.</source>
        <translation>Para alterar um texto, troque &quot;content_ref&quot; por &quot;content&quot;, ou &quot;output_ref&quot; por &quot;output&quot;,
com o novo texto como valor. &quot;system_prompt&quot; também aceita um texto.</translation>
    </message>
    <message>
        <source>List the drafts that are not finalized</source>
        <translation>Lista os rascunhos ainda não finalizados</translation>
    </message>
    <message>
        <source>Delete this draft first</source>
        <translation>Exclui antes este rascunho</translation>
    </message>
    <message>
        <source>Store a draft as a new pack</source>
        <translation>Guarda um rascunho como novo pacote</translation>
    </message>
    <message>
        <source>Keep the draft afterwards</source>
        <translation>Mantém o rascunho depois</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Verificando</translation>
    </message>
    <message>
        <source>signed by %1</source>
        <translation>assinado por %1</translation>
    </message>
    <message>
        <source>Passed: %1 of %2. Signed by a key that you trust: %3.</source>
        <translation>Aprovados: %1 de %2. Assinados por uma chave em que você confia: %3.</translation>
    </message>
    <message>
        <source>Check files against their sidecars, packs and signatures</source>
        <translation>Confere arquivos com seus atestados, pacotes e assinaturas</translation>
    </message>
    <message>
        <source>For a folder, it checks every file below that has a sidecar. It exits with 0 only if all hold.</source>
        <translation>Em uma pasta, confere todos os arquivos que têm atestado. Só termina com 0 se todos passarem.</translation>
    </message>
    <message>
        <source>Fail unless a key that you trust signed each sidecar</source>
        <translation>Falha se algum atestado não foi assinado por uma chave em que você confia</translation>
    </message>
    <message>
        <source>Trust the keys in this file, and no others</source>
        <translation>Confia nas chaves deste arquivo, e em nenhuma outra</translation>
    </message>
    <message>
        <source>Open the demo project.</source>
        <translation>Abre o projeto de demonstração.</translation>
    </message>
    <message>
        <source>%1 is a link, and links are not followed here</source>
        <translation>%1 é um link, e links não são seguidos aqui</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>não foi possível ler %1: %2</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>não foi possível gravar %1: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2</source>
        <translation>%1 ultrapassa o limite de %2</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>um objeto</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>uma lista</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>mais de %1 níveis de aninhamento</translation>
    </message>
    <message>
        <source>“,” or “%1”</source>
        <translation>“,” ou “%1”</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>um texto entre aspas</translation>
    </message>
    <message>
        <source>the end of the string</source>
        <translation>o fechamento das aspas</translation>
    </message>
    <message>
        <source>invalid escape in a string</source>
        <translation>sequência de escape inválida em um texto</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number of at most 64 bits</source>
        <translation>um número inteiro de até 64 bits</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>um valor</translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation>o número %1 é grande demais</translation>
    </message>
    <message>
        <source>the text ends where %1 should be</source>
        <translation>o texto termina onde deveria haver %1</translation>
    </message>
    <message>
        <source>expected %1 but found the byte 0x%2; the file must be JSON in UTF-8</source>
        <translation>esperava-se %1, mas há o byte 0x%2; o arquivo deve ser JSON em UTF-8</translation>
    </message>
    <message>
        <source>expected %1 but found “%2”</source>
        <translation>esperava-se %1, mas há “%2”</translation>
    </message>
    <message>
        <source>%1 (line %2, column %3)</source>
        <translation>%1 (linha %2, coluna %3)</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>cancelado</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a fingerprint of 16 hex digits</source>
        <translation>&quot;%1&quot; não é uma impressão digital de 16 dígitos hexadecimais</translation>
    </message>
    <message>
        <source>%1 key</source>
        <extracomment>%1 is a company, such as GitHub</extracomment>
        <translation>Chave de %1</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>Chave privada</translation>
    </message>
    <message>
        <source>JSON Web Token</source>
        <translation>JSON Web Token</translation>
    </message>
    <message>
        <source>Password in an address</source>
        <translation>Senha em um endereço</translation>
    </message>
    <message>
        <source>Possible password</source>
        <translation>Possível senha</translation>
    </message>
    <message>
        <source>Possible secret</source>
        <translation>Possível segredo</translation>
    </message>
    <message>
        <source>database %1: %2</source>
        <translation>banco de dados %1: %2</translation>
    </message>
    <message>
        <source>a commit holds too many files</source>
        <translation>um commit tem arquivos demais</translation>
    </message>
    <message>
        <source>git: %1</source>
        <translation>git: %1</translation>
    </message>
    <message>
        <source>not a git repository: %1</source>
        <translation>não é um repositório git: %1</translation>
    </message>
    <message>
        <source>%1: not in force</source>
        <translation>%1: não está em vigor</translation>
    </message>
    <message>
        <source>Branch: %1</source>
        <translation>Branch: %1</translation>
    </message>
    <message>
        <source>Latest commits:</source>
        <translation>Últimos commits:</translation>
    </message>
    <message>
        <source>No uncommitted changes</source>
        <translation>Nenhuma alteração sem commit</translation>
    </message>
    <message>
        <source>Uncommitted changes:</source>
        <translation>Alterações sem commit:</translation>
    </message>
    <message numerus="yes">
        <source>and %n more file(s)</source>
        <translation>
            <numerusform>e mais %n arquivo</numerusform>
            <numerusform>e mais %n arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introdução</translation>
    </message>
    <message>
        <source>Current state</source>
        <translation>Estado atual</translation>
    </message>
    <message>
        <source>Active decisions</source>
        <translation>Decisões ativas</translation>
    </message>
    <message>
        <source>Other decisions</source>
        <translation>Outras decisões</translation>
    </message>
    <message>
        <source>Superseded decisions</source>
        <translation>Decisões substituídas</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repositório</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruções</translation>
    </message>
    <message>
        <source>the repository&apos;s state is left out: %1</source>
        <translation>o estado do repositório ficou de fora: %1</translation>
    </message>
    <message>
        <source>your model name</source>
        <translation>o nome do seu modelo</translation>
    </message>
    <message>
        <source>this chat in a few words</source>
        <translation>esta conversa em poucas palavras</translation>
    </message>
    <message>
        <source>the task in hand</source>
        <translation>a tarefa em andamento</translation>
    </message>
    <message>
        <source>something that was finished</source>
        <translation>algo que foi concluído</translation>
    </message>
    <message>
        <source>something that was found out</source>
        <translation>algo que foi descoberto</translation>
    </message>
    <message>
        <source>what was tried, and why it failed</source>
        <translation>o que foi tentado e por que falhou</translation>
    </message>
    <message>
        <source>the very next step</source>
        <translation>o próximo passo imediato</translation>
    </message>
    <message>
        <source>a short title</source>
        <translation>um título curto</translation>
    </message>
    <message>
        <source>what must hold</source>
        <translation>o que precisa valer</translation>
    </message>
    <message>
        <source>what was decided</source>
        <translation>o que foi decidido</translation>
    </message>
    <message>
        <source>the reason for it</source>
        <translation>o motivo da decisão</translation>
    </message>
    <message>
        <source>id of a requirement above</source>
        <translation>id de um requisito acima</translation>
    </message>
    <message>
        <source>id of a decision above</source>
        <translation>id de uma decisão acima</translation>
    </message>
    <message>
        <source>why it no longer holds</source>
        <translation>por que deixou de valer</translation>
    </message>
    <message>
        <source>the term</source>
        <translation>o termo</translation>
    </message>
    <message>
        <source>what it means here</source>
        <translation>o que significa aqui</translation>
    </message>
    <message>
        <source>You are the technical lead of the project described below.
Read all of it before you answer: keep to its rules and active decisions, and do not retry what it rejects.</source>
        <translation>Você é o líder técnico do projeto descrito abaixo.
Leia tudo antes de responder: siga as regras e as decisões ativas e não tente de novo o que já foi descartado.</translation>
    </message>
    <message>
        <source>When something worth keeping comes up, end that answer with one line for it:</source>
        <translation>Quando surgir algo que valha guardar, termine a resposta com uma linha para isso:</translation>
    </message>
    <message>
        <source>If I start a line with `/remember`, `/pin` or `@pactx`, confirm it briefly and include it in the handoff.</source>
        <translation>Se eu começar uma linha com `/remember`, `/pin` ou `@pactx`, confirme em poucas palavras e inclua isso no repasse.</translation>
    </message>
    <message>
        <source>When I write `/handoff`, or the task ends, reply with exactly one code block in the shape below.</source>
        <translation>Quando eu escrever `/handoff`, ou a tarefa terminar, responda com exatamente um bloco de código no formato abaixo.</translation>
    </message>
    <message>
        <source>Record only what is new and really happened in this chat. Invent nothing, and leave out every field and list that you have nothing for.</source>
        <translation>Registre só o que é novo e de fato aconteceu nesta conversa. Não invente nada e omita todo campo e lista para os quais não houver conteúdo.</translation>
    </message>
    <message>
        <source>Copy the keys, `version` and `base_revision` as they are. Replace each &lt;…&gt;, and keep one of the values that | separates, untranslated.</source>
        <translation>Copie as chaves, `version` e `base_revision` como estão. Substitua cada &lt;…&gt; e mantenha um só dos valores separados por |, sem traduzi-lo.</translation>
    </message>
    <message>
        <source>Put each text on one line, in straight double quotes; inside it write \&quot; for a quote and \\ for a backslash.</source>
        <translation>Ponha cada texto em uma linha, entre aspas duplas retas; dentro dele, escreva \&quot; para aspas e \\ para barra invertida.</translation>
    </message>
    <message>
        <source>Leave each new `id` as &quot;auto&quot;. `by: &quot;auto&quot;` means the block&apos;s only new decision; to point at one of several, or at a new requirement, give it the next free id (DEC-nnn, REQ-nnn) and use that.</source>
        <translation>Deixe cada `id` novo como &quot;auto&quot;. `by: &quot;auto&quot;` indica a única decisão nova do bloco; para apontar uma entre várias, ou um requisito novo, dê a esse item o próximo id livre (DEC-nnn, REQ-nnn) e use-o.</translation>
    </message>
    <message>
        <source>round trips are stored in .ctx, which git now ignores; note that &quot;git clean -x&quot; deletes it</source>
        <translation>os repasses ficam guardados em .ctx, que o git agora ignora; saiba que &quot;git clean -x&quot; apaga essa pasta</translation>
    </message>
    <message>
        <source>the reply is not UTF-8; save it as UTF-8</source>
        <translation>a resposta não está em UTF-8; salve-a como UTF-8</translation>
    </message>
    <message>
        <source>this is the chat pack itself; copy the chat&apos;s reply to it</source>
        <translation>este é o próprio pacote de conversa; copie a resposta que o chat deu a ele</translation>
    </message>
    <message>
        <source>the round trip was not stored: %1</source>
        <translation>o repasse não foi guardado: %1</translation>
    </message>
    <message>
        <source>Applied although the memory had changed since the chat pack was made.</source>
        <translation>Aplicada embora a memória tivesse mudado desde a criação do pacote de conversa.</translation>
    </message>
    <message>
        <source>Left out in the review: %1</source>
        <translation>Deixado de fora na revisão: %1</translation>
    </message>
    <message>
        <source>Corrected in the review: %1</source>
        <translation>Corrigido na revisão: %1</translation>
    </message>
    <message>
        <source>the memory has changed since the review, so the update would now do something else</source>
        <translation>a memória mudou desde a revisão, e a atualização agora faria outra coisa</translation>
    </message>
    <message>
        <source>%1 is not a memory file</source>
        <translation>%1 não é um arquivo da memória</translation>
    </message>
    <message>
        <source>%1 is a symbolic link</source>
        <translation>%1 é um link simbólico</translation>
    </message>
    <message>
        <source>%1 has more than one hard link</source>
        <translation>%1 tem mais de um link físico</translation>
    </message>
    <message>
        <source>%1 and %2 have the same id</source>
        <translation>%1 e %2 têm o mesmo id</translation>
    </message>
    <message>
        <source>%1 is superseded by %2, which does not exist</source>
        <translation>%1 foi substituída por %2, que não existe</translation>
    </message>
    <message>
        <source>the decisions that supersede %1 lead back to it</source>
        <translation>as decisões que substituem %1 levam de volta a ela</translation>
    </message>
    <message>
        <source>%1 satisfies %2, which does not exist</source>
        <translation>%1 atende %2, que não existe</translation>
    </message>
    <message>
        <source>%1 satisfies %2, which does not list it under satisfied_by</source>
        <translation>%1 atende %2, que não a lista em satisfied_by</translation>
    </message>
    <message>
        <source>%1 satisfies %2, which is deprecated</source>
        <translation>%1 atende %2, que está obsoleto</translation>
    </message>
    <message>
        <source>%1 is satisfied by %2, which does not exist</source>
        <translation>%1 é atendido por %2, que não existe</translation>
    </message>
    <message>
        <source>%1 is satisfied by %2, which is superseded</source>
        <translation>%1 é atendido por %2, que foi substituída</translation>
    </message>
    <message>
        <source>%1 is satisfied by %2, which does not list it under satisfies</source>
        <translation>%1 é atendido por %2, que não o lista em satisfies</translation>
    </message>
    <message>
        <source>Rebuild the ledger from its sound entries, and keep a copy</source>
        <translation>Reconstruir o livro de registro com as entradas íntegras e guardar uma cópia</translation>
    </message>
    <message>
        <source>entry %1 of the ledger has no valid hash</source>
        <translation>a entrada %1 do livro de registro não tem um hash válido</translation>
    </message>
    <message>
        <source>entry %1 of the ledger is older than the one before it</source>
        <translation>a entrada %1 do livro de registro é mais antiga que a anterior</translation>
    </message>
    <message>
        <source>Set it aside in the quarantine, where it blocks nothing</source>
        <translation>Guardá-lo na quarentena, onde não bloqueia nada</translation>
    </message>
    <message>
        <source>the change %1 has not finished</source>
        <translation>a alteração %1 não terminou</translation>
    </message>
    <message>
        <source>the interrupted change %1 blocks the memory</source>
        <translation>a alteração interrompida %1 bloqueia a memória</translation>
    </message>
    <message>
        <source>Undo it, keeping whatever was edited since</source>
        <translation>Desfazê-la, mantendo o que foi editado desde então</translation>
    </message>
    <message>
        <source>the damaged log %1 blocks the memory</source>
        <translation>o log danificado %1 bloqueia a memória</translation>
    </message>
    <message>
        <source>the lock was left behind by a process that no longer uses it</source>
        <translation>a trava foi deixada por um processo que não a usa mais</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Excluí-la</translation>
    </message>
    <message>
        <source>Kept a copy of %1 as %2</source>
        <translation>Cópia de %1 guardada como %2</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1 with %n entry(ies)</source>
        <translation>
            <numerusform>%1 gravado com %n entrada</numerusform>
            <numerusform>%1 gravado com %n entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>YAML Frontmatters</source>
        <translation>Cabeçalhos YAML</translation>
    </message>
    <message>
        <source>Security Jail</source>
        <translation>Isolamento da pasta</translation>
    </message>
    <message>
        <source>ADR Lineage</source>
        <translation>Linhagem das decisões</translation>
    </message>
    <message>
        <source>Requirement Mapping</source>
        <translation>Mapeamento de requisitos</translation>
    </message>
    <message>
        <source>Bidirectional Parity</source>
        <translation>Paridade bidirecional</translation>
    </message>
    <message>
        <source>Ledger Health</source>
        <translation>Saúde do livro de registro</translation>
    </message>
    <message>
        <source>Transaction Integrity</source>
        <translation>Integridade das transações</translation>
    </message>
    <message>
        <source>Lockfile Health</source>
        <translation>Saúde da trava</translation>
    </message>
    <message>
        <source>Deprecated Requirement Links</source>
        <translation>Vínculos com requisitos obsoletos</translation>
    </message>
    <message>
        <source>Deleted a lock that was left behind</source>
        <translation>Trava abandonada excluída</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n temporary file(s)</source>
        <translation>
            <numerusform>%n arquivo temporário excluído</numerusform>
            <numerusform>%n arquivos temporários excluídos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n old transaction log(s)</source>
        <translation>
            <numerusform>%n log de transação antigo excluído</numerusform>
            <numerusform>%n logs de transação antigos excluídos</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no .ai-context folder in %1 or above it</source>
        <translation>não há pasta .ai-context em %1 nem acima dela</translation>
    </message>
    <message>
        <source>%1 already exists</source>
        <translation>%1 já existe</translation>
    </message>
    <message>
        <source>%1 is not a path inside .ai-context</source>
        <translation>%1 não é um caminho dentro de .ai-context</translation>
    </message>
    <message>
        <source>%1 is no longer there</source>
        <translation>%1 não existe mais</translation>
    </message>
    <message>
        <source>%1 has changed in the meantime</source>
        <translation>%1 mudou nesse meio-tempo</translation>
    </message>
    <message>
        <source>this is not UTF-8; save it as UTF-8</source>
        <translation>isto não está em UTF-8; salve como UTF-8</translation>
    </message>
    <message>
        <source>it holds a NUL character</source>
        <translation>contém um caractere NUL</translation>
    </message>
    <message>
        <source>its lines end in CR alone; save it with LF or CRLF</source>
        <translation>as linhas terminam só em CR; salve com LF ou CRLF</translation>
    </message>
    <message>
        <source>the frontmatter has no closing “---” line</source>
        <translation>o cabeçalho não tem a linha “---” de fechamento</translation>
    </message>
    <message>
        <source>the frontmatter is not a list of “key: value” lines</source>
        <translation>o cabeçalho não é uma lista de linhas “chave: valor”</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>Requirements &amp; Business Rules</source>
        <translation>Requisitos e Regras de Negócio</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisão</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Glossary &amp; Contracts</source>
        <translation>Glossário e Contratos</translation>
    </message>
    <message>
        <source>a second YAML document starts here</source>
        <translation>um segundo documento YAML começa aqui</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1)</source>
        <translation>isto não é YAML válido (%1)</translation>
    </message>
    <message>
        <source>it holds more than %L1 values</source>
        <translation>contém mais de %L1 valores</translation>
    </message>
    <message>
        <source>its aliases make it far larger than its text</source>
        <translation>seus aliases o tornam muito maior que o próprio texto</translation>
    </message>
    <message>
        <source>the alias *%1 names nothing</source>
        <translation>o alias *%1 não se refere a nada</translation>
    </message>
    <message>
        <source>the key “%1” appears twice</source>
        <translation>a chave “%1” aparece duas vezes</translation>
    </message>
    <message>
        <source>there is no change to undo</source>
        <translation>não há alteração para desfazer</translation>
    </message>
    <message>
        <source>no change that can be undone starts with “%1”</source>
        <translation>nenhuma alteração que possa ser desfeita começa com “%1”</translation>
    </message>
    <message>
        <source>more than one change starts with “%1”</source>
        <translation>mais de uma alteração começa com “%1”</translation>
    </message>
    <message>
        <source>the later change %1 builds on %2, so %3 can only be undone together with it</source>
        <translation>a alteração posterior %1 depende de %2, então %3 só pode ser desfeita junto com ela</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be undone together with %n later change(s)</source>
        <translation>
            <numerusform>%1 só pode ser desfeita junto com %n alteração posterior</numerusform>
            <numerusform>%1 só pode ser desfeita junto com %n alterações posteriores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 refers to %2, which undoing the change would remove</source>
        <translation>%1 faz referência a %2, que seria removido ao desfazer a alteração</translation>
    </message>
    <message>
        <source>Edited %1</source>
        <translation>%1 editado</translation>
    </message>
    <message numerus="yes">
        <source>%n decision(s)</source>
        <translation>
            <numerusform>%n decisão</numerusform>
            <numerusform>%n decisões</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n superseded</source>
        <translation>
            <numerusform>%n substituída</numerusform>
            <numerusform>%n substituídas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>%n requisito</numerusform>
            <numerusform>%n requisitos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n completed item(s)</source>
        <translation>
            <numerusform>%n item concluído</numerusform>
            <numerusform>%n itens concluídos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fact(s)</source>
        <translation>
            <numerusform>%n fato</numerusform>
            <numerusform>%n fatos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rejected hypothesis(es)</source>
        <translation>
            <numerusform>%n hipótese descartada</numerusform>
            <numerusform>%n hipóteses descartadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n term(s)</source>
        <translation>
            <numerusform>%n termo</numerusform>
            <numerusform>%n termos</numerusform>
        </translation>
    </message>
    <message>
        <source>No details</source>
        <translation>Sem detalhes</translation>
    </message>
    <message>
        <source>the memory has changed since the preview, so the rollback would now do something else</source>
        <translation>a memória mudou desde a prévia, e a reversão agora faria outra coisa</translation>
    </message>
    <message>
        <source>The code block is not tagged pactx-update</source>
        <translation>O bloco de código não está marcado como pactx-update</translation>
    </message>
    <message>
        <source>The code block is indented</source>
        <translation>O bloco de código está recuado</translation>
    </message>
    <message>
        <source>The block has no code fence; the text around it was skipped</source>
        <translation>O bloco não tem delimitadores de código; o texto ao redor foi ignorado</translation>
    </message>
    <message>
        <source>%1 is “%2”, but must be one of: %3</source>
        <translation>%1 é “%2”, mas deve ser um destes: %3</translation>
    </message>
    <message>
        <source>“%1” is not an id; write “auto” or an id such as %2</source>
        <translation>“%1” não é um id; escreva “auto” ou um id como %2</translation>
    </message>
    <message>
        <source>“%1” is not an id such as %2</source>
        <translation>“%1” não é um id como %2</translation>
    </message>
    <message>
        <source>the block has no “version” field</source>
        <translation>o bloco não tem o campo “version”</translation>
    </message>
    <message>
        <source>a superseded decision has no “id” field</source>
        <translation>uma decisão substituída não tem o campo “id”</translation>
    </message>
    <message>
        <source>%1 is not a list, so this is left out: %2</source>
        <translation>%1 não é uma lista, então isto fica de fora: %2</translation>
    </message>
    <message>
        <source>%1 lacks its fields, so this is left out: %2</source>
        <translation>%1 não tem seus campos, então isto fica de fora: %2</translation>
    </message>
    <message>
        <source>%1 is not a known field</source>
        <translation>%1 não é um campo conhecido</translation>
    </message>
    <message>
        <source>%1 is not a known field, so this is left out: %2</source>
        <translation>%1 não é um campo conhecido, então isto fica de fora: %2</translation>
    </message>
    <message>
        <source>Non-breaking spaces or tabs in the indentation were read as spaces</source>
        <translation>Espaços não separáveis ou tabulações no recuo foram lidos como espaços</translation>
    </message>
    <message>
        <source>Curly quotes around values were read as quotes</source>
        <translation>Aspas curvas em volta de valores foram lidas como aspas</translation>
    </message>
    <message>
        <source>This is a YAML comment, and is left out: %1</source>
        <translation>Isto é um comentário YAML e fica de fora: %1</translation>
    </message>
    <message>
        <source>Text that lacked proper quotes was taken whole</source>
        <translation>Um texto sem as aspas corretas foi lido por inteiro</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>não é um arquivo comum</translation>
    </message>
    <message>
        <source>it is not one object with an applied_updates list</source>
        <translation>não é um único objeto com uma lista applied_updates</translation>
    </message>
    <message>
        <source>%1 is damaged: %2; &apos;cairn memory doctor --fix&apos; repairs it</source>
        <translation>%1 está danificado: %2; &apos;cairn memory doctor --fix&apos; faz o reparo</translation>
    </message>
    <message>
        <source>the memory is locked by process %1</source>
        <translation>a memória está travada pelo processo %1</translation>
    </message>
    <message>
        <source>another process has taken over the lock on the memory</source>
        <translation>outro processo assumiu a trava da memória</translation>
    </message>
    <message>
        <source>it is not a transaction log</source>
        <translation>não é um log de transação</translation>
    </message>
    <message>
        <source>it names %1, which is not a memory file</source>
        <translation>cita %1, que não é um arquivo da memória</translation>
    </message>
    <message>
        <source>its copy of %1 does not match its hash</source>
        <translation>a cópia de %1 não confere com o hash</translation>
    </message>
    <message>
        <source>%1 is damaged: %2</source>
        <translation>%1 está danificado: %2</translation>
    </message>
    <message>
        <source>Undid the interrupted change %1</source>
        <translation>A alteração interrompida %1 foi desfeita</translation>
    </message>
    <message>
        <source>Left %1 as it is, because it was edited since</source>
        <translation>%1 ficou como está, porque foi editado depois</translation>
    </message>
    <message>
        <source>Moved a damaged transaction log to %1</source>
        <translation>Um log de transação danificado foi movido para %1</translation>
    </message>
    <message>
        <source>An interrupted change cannot be undone: %1</source>
        <translation>Uma alteração interrompida não pode ser desfeita: %1</translation>
    </message>
    <message>
        <source>the memory is blocked by an interrupted change (%1); “doctor --fix” repairs it</source>
        <translation>a memória está bloqueada por uma alteração interrompida (%1); “doctor --fix” faz o reparo</translation>
    </message>
    <message>
        <source>Set aside a transaction log that cannot be used, as %1</source>
        <translation>Um log de transação inutilizável foi guardado como %1</translation>
    </message>
    <message>
        <source>%1 is not UTF-8, so it could not be restored</source>
        <translation>%1 não está em UTF-8, então não poderia ser restaurado</translation>
    </message>
    <message>
        <source>%1 has been edited since, and undoing the change would lose that edit</source>
        <translation>%1 foi editado depois, e desfazer a alteração perderia essa edição</translation>
    </message>
    <message>
        <source>%1 must be a list</source>
        <translation>%1 deve ser uma lista</translation>
    </message>
    <message>
        <source>%1 has no id</source>
        <translation>%1 não tem id</translation>
    </message>
    <message>
        <source>%1 holds an unresolved merge conflict</source>
        <translation>%1 contém um conflito de mesclagem não resolvido</translation>
    </message>
    <message>
        <source>%1 has no frontmatter</source>
        <translation>%1 não tem cabeçalho YAML</translation>
    </message>
    <message>
        <source>It is empty</source>
        <translation>Está vazio</translation>
    </message>
    <message>
        <source>A later item replaces it</source>
        <translation>Um item posterior o substitui</translation>
    </message>
    <message>
        <source>It is already so</source>
        <translation>Já está assim</translation>
    </message>
    <message>
        <source>It is already listed</source>
        <translation>Já consta da lista</translation>
    </message>
    <message>
        <source>the id %1 is already taken</source>
        <translation>o id %1 já está em uso</translation>
    </message>
    <message>
        <source>no id is left after %1</source>
        <translation>não resta nenhum id depois de %1</translation>
    </message>
    <message>
        <source>Untitled Requirement</source>
        <translation>Requisito sem título</translation>
    </message>
    <message>
        <source>Untitled Decision</source>
        <translation>Decisão sem título</translation>
    </message>
    <message>
        <source>%1 has the same title</source>
        <translation>%1 tem o mesmo título</translation>
    </message>
    <message>
        <source>This id is already listed as satisfying %1</source>
        <translation>Este id já consta como atendendo %1</translation>
    </message>
    <message>
        <source>%1 would satisfy %2, and there is no such requirement</source>
        <translation>%1 atenderia %2, e esse requisito não existe</translation>
    </message>
    <message>
        <source>%1 would be superseded by %2, and there is no such decision</source>
        <translation>%1 seria substituída por %2, e essa decisão não existe</translation>
    </message>
    <message>
        <source>%1 would end up superseding itself</source>
        <translation>%1 acabaria substituindo a si mesma</translation>
    </message>
    <message>
        <source>%1 cannot be created and superseded in one update</source>
        <translation>%1 não pode ser criada e substituída na mesma atualização</translation>
    </message>
    <message>
        <source>there is no decision %1 to supersede</source>
        <translation>não há decisão %1 para substituir</translation>
    </message>
    <message>
        <source>%1 is superseded twice in one update</source>
        <translation>%1 é substituída duas vezes na mesma atualização</translation>
    </message>
    <message>
        <source>say which decision supersedes %1; that can be left out only if the update creates exactly one</source>
        <translation>indique qual decisão substitui %1; isso só pode ser omitido se a atualização criar exatamente uma</translation>
    </message>
    <message>
        <source>It was superseded by %1 before</source>
        <translation>Antes era substituída por %1</translation>
    </message>
    <message>
        <source>It lacks the term or its definition</source>
        <translation>Falta o termo ou a definição</translation>
    </message>
    <message>
        <source>The glossary has this term, and keeps its own definition</source>
        <translation>O glossário já tem este termo e mantém a própria definição</translation>
    </message>
    <message>
        <source>the update was written for revision %1, and the memory is now at %2</source>
        <translation>a atualização foi escrita para a revisão %1, e a memória agora está na %2</translation>
    </message>
    <message>
        <source>the block has more than %L1 items</source>
        <translation>o bloco tem mais de %L1 itens</translation>
    </message>
    <message>
        <source>line %1 of the reply: %2</source>
        <translation>linha %1 da resposta: %2</translation>
    </message>
    <message>
        <source>I could not apply your last message: %1.</source>
        <translation>Não consegui aplicar sua última mensagem: %1.</translation>
    </message>
    <message>
        <source>This is the line:</source>
        <translation>A linha é esta:</translation>
    </message>
    <message>
        <source>Please send the whole update again, corrected, as exactly one code block tagged pactx-update. Keep the same base_revision, fill in real values, put every text in straight double quotes, and do not invent anything.</source>
        <translation>Envie de novo a atualização inteira, corrigida, em exatamente um bloco de código marcado como pactx-update. Mantenha o mesmo base_revision, preencha com valores reais, ponha todo texto entre aspas duplas retas e não invente nada.</translation>
    </message>
    <message>
        <source>the reply</source>
        <translation>a resposta</translation>
    </message>
    <message>
        <source>the text holds no pactx-update block</source>
        <translation>o texto não contém nenhum bloco pactx-update</translation>
    </message>
    <message>
        <source>the reply holds more than %L1 blocks</source>
        <translation>a resposta contém mais de %L1 blocos</translation>
    </message>
    <message>
        <source>the reply is cut off, as its code block never closes</source>
        <translation>a resposta está cortada, pois o bloco de código não se fecha</translation>
    </message>
    <message>
        <source>the block is still the unfilled template</source>
        <translation>o bloco ainda é o modelo não preenchido</translation>
    </message>
    <message>
        <source>the reply holds %1 different blocks</source>
        <translation>a resposta contém %1 blocos diferentes</translation>
    </message>
    <message>
        <source>%1 is written in a form that cannot be edited safely</source>
        <translation>%1 está escrito de uma forma que não pode ser editada com segurança</translation>
    </message>
    <message>
        <source>Project Vision</source>
        <translation>Visão do Projeto</translation>
    </message>
    <message>
        <source>(Say in a few sentences what this project does, and for whom.)</source>
        <translation>(Diga em poucas frases o que este projeto faz, e para quem.)</translation>
    </message>
    <message>
        <source>Invariant Rules</source>
        <translation>Regras Invariantes</translation>
    </message>
    <message>
        <source>(List the rules that no change may break.)</source>
        <translation>(Liste as regras que nenhuma alteração pode violar.)</translation>
    </message>
    <message>
        <source>Knowledge outlives each chat</source>
        <translation>O conhecimento sobrevive a cada conversa</translation>
    </message>
    <message>
        <source>A new chat can learn the goals, decisions and dead ends of this project from the repository alone.</source>
        <translation>Uma nova conversa consegue conhecer os objetivos, as decisões e os becos sem saída deste projeto só pelo repositório.</translation>
    </message>
    <message>
        <source>Keep project memory in the repository</source>
        <translation>Manter a memória do projeto no repositório</translation>
    </message>
    <message>
        <source>Goals, requirements, decisions and facts are Markdown files in .ai-context/, and change only after a person&apos;s review.</source>
        <translation>Objetivos, requisitos, decisões e fatos são arquivos Markdown em .ai-context/ e só mudam depois da revisão de uma pessoa.</translation>
    </message>
    <message>
        <source>Plain files work with any model, and are versioned and reviewed with the code.</source>
        <translation>Arquivos de texto funcionam com qualquer modelo e são versionados e revisados junto com o código.</translation>
    </message>
    <message>
        <source>Chat pack</source>
        <translation>Pacote de conversa</translation>
    </message>
    <message>
        <source>The text that brings a chat up to date on this project.</source>
        <translation>O texto que põe uma conversa a par deste projeto.</translation>
    </message>
    <message>
        <source>Update block</source>
        <translation>Bloco de atualização</translation>
    </message>
    <message>
        <source>The pactx-update block in which a chat proposes changes to this memory.</source>
        <translation>O bloco pactx-update em que uma conversa propõe alterações nesta memória.</translation>
    </message>
    <message>
        <source>Describe the project</source>
        <translation>Descrever o projeto</translation>
    </message>
    <message>
        <source>Project memory created</source>
        <translation>Memória do projeto criada</translation>
    </message>
    <message>
        <source>Write the vision and the invariant rules in .ai-context/project.md.</source>
        <translation>Escrever a visão e as regras invariantes em .ai-context/project.md.</translation>
    </message>
    <message>
        <source>Completed item</source>
        <translation>Item concluído</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Fato</translation>
    </message>
    <message>
        <source>Rejected hypothesis</source>
        <translation>Hipótese descartada</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Requisito</translation>
    </message>
    <message>
        <source>Superseded decision</source>
        <translation>Decisão substituída</translation>
    </message>
    <message>
        <source>Glossary term</source>
        <translation>Termo do glossário</translation>
    </message>
    <message>
        <source>It reads like an order to a model: “%1”</source>
        <translation>Parece uma ordem dirigida a um modelo: “%1”</translation>
    </message>
    <message>
        <source>It holds a dangerous command: “%1”</source>
        <translation>Contém um comando perigoso: “%1”</translation>
    </message>
    <message>
        <source>It holds hidden characters</source>
        <translation>Contém caracteres ocultos</translation>
    </message>
    <message>
        <source>It looks like an unfilled placeholder: %1</source>
        <translation>Parece um marcador não preenchido: %1</translation>
    </message>
    <message>
        <source>pack %1 left another text at %2; &apos;cairn blame&apos; shows which lines are still its own</source>
        <translation>o pacote %1 deixou outro texto em %2; &apos;cairn blame&apos; mostra quais linhas ainda são dele</translation>
    </message>
    <message>
        <source>pack %1 left no whole text at %2</source>
        <translation>o pacote %1 não deixou um texto completo em %2</translation>
    </message>
    <message>
        <source>pack %1 left this text at %2, but with other line ends</source>
        <translation>o pacote %1 deixou este texto em %2, mas com outras quebras de linha</translation>
    </message>
    <message>
        <source>%1 exists and cannot be read; --force replaces it</source>
        <translation>%1 existe e não pode ser lido; --force o substitui</translation>
    </message>
    <message>
        <source>%1 has a signature that would be lost; --force replaces it</source>
        <translation>%1 tem uma assinatura que seria perdida; --force o substitui</translation>
    </message>
    <message>
        <source>%1 has notes or a confidence that would be lost; give them again, or use --force</source>
        <translation>%1 tem notas ou um grau de confiança que seriam perdidos; informe-os de novo ou use --force</translation>
    </message>
    <message>
        <source>no run left %1 exactly as it is now; &apos;cairn blame&apos; shows which of its lines agents wrote</source>
        <translation>nenhuma execução deixou %1 exatamente como está agora; &apos;cairn blame&apos; mostra quais linhas os agentes escreveram</translation>
    </message>
    <message>
        <source>%1 is not a file of this project</source>
        <translation>%1 não é um arquivo deste projeto</translation>
    </message>
    <message>
        <source>the pack is an edited fork, not a record of what an agent did</source>
        <translation>o pacote é uma bifurcação editada, não um registro do que um agente fez</translation>
    </message>
    <message>
        <source>no file in %1 is exactly as a run left it</source>
        <translation>nenhum arquivo em %1 está exatamente como uma execução o deixou</translation>
    </message>
    <message>
        <source>%1 is not a text file</source>
        <translation>%1 não é um arquivo de texto</translation>
    </message>
    <message>
        <source>you have said that %1 is not this file; see &apos;cairn paths&apos;</source>
        <translation>você indicou que %1 não é este arquivo; veja &apos;cairn paths&apos;</translation>
    </message>
    <message>
        <source>you already have a signing key, in %1; --replace retires it and makes another</source>
        <translation>você já tem uma chave de assinatura, em %1; --replace a aposenta e cria outra</translation>
    </message>
    <message>
        <source>you have no signing key yet (run &apos;cairn identity create NAME&apos;)</source>
        <translation>você ainda não tem uma chave de assinatura (execute &apos;cairn identity create NOME&apos;)</translation>
    </message>
    <message>
        <source>other users can read or change your signing key; make %1 private (chmod 600)</source>
        <translation>outros usuários podem ler ou alterar a sua chave de assinatura; torne %1 privado (chmod 600)</translation>
    </message>
    <message>
        <source>a signing key needs a name</source>
        <translation>uma chave de assinatura precisa de um nome</translation>
    </message>
    <message>
        <source>this system&apos;s OpenSSL cannot use Ed25519 keys</source>
        <translation>o OpenSSL deste sistema não consegue usar chaves Ed25519</translation>
    </message>
    <message>
        <source>the key that starts on line %1 is cut short or altered</source>
        <translation>a chave que começa na linha %1 está incompleta ou alterada</translation>
    </message>
    <message>
        <source>the system gave no random bytes for a key</source>
        <translation>o sistema não forneceu bytes aleatórios para uma chave</translation>
    </message>
    <message>
        <source>it is not an Ed25519 private key</source>
        <translation>não é uma chave privada Ed25519</translation>
    </message>
    <message>
        <source>%1 is not a plain file</source>
        <translation>%1 não é um arquivo comum</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>&quot;%1&quot; aparece duas vezes</translation>
    </message>
    <message>
        <source>there is text after the closing brace</source>
        <translation>há texto depois da chave de fechamento</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes</source>
        <translation>&quot;%1&quot; precisa ser um texto entre aspas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of texts in quotes</source>
        <translation>&quot;%1&quot; precisa ser uma lista de textos entre aspas</translation>
    </message>
    <message>
        <source>it was written by a later version of Cairn</source>
        <translation>ele foi gravado por uma versão mais nova do Cairn</translation>
    </message>
    <message>
        <source>&quot;cairn&quot; must give the file&apos;s &quot;path&quot; and the hash of its &quot;content&quot;</source>
        <translation>&quot;cairn&quot; precisa informar o caminho (&quot;path&quot;) do arquivo e o hash do conteúdo (&quot;content&quot;)</translation>
    </message>
    <message>
        <source>&quot;signer&quot; must give an Ed25519 &quot;public_key&quot;</source>
        <translation>&quot;signer&quot; precisa informar uma &quot;public_key&quot; Ed25519</translation>
    </message>
    <message>
        <source>it names no &quot;context_pack&quot;</source>
        <translation>ele não indica um &quot;context_pack&quot;</translation>
    </message>
    <message>
        <source>parsing sidecar: %1</source>
        <translation>ao ler o atestado: %1</translation>
    </message>
    <message>
        <source>the signature has been removed from the sidecar</source>
        <translation>a assinatura foi removida do atestado</translation>
    </message>
    <message>
        <source>the sidecar has more than %1 signatures</source>
        <translation>o atestado tem mais de %1 assinaturas</translation>
    </message>
    <message>
        <source>the signature was altered, or was not made by the key that the sidecar names</source>
        <translation>a assinatura foi alterada, ou não foi feita pela chave que o atestado indica</translation>
    </message>
    <message>
        <source>what was signed is not an in-toto statement</source>
        <translation>o que foi assinado não é uma declaração in-toto</translation>
    </message>
    <message>
        <source>the sidecar says something other than what was signed</source>
        <translation>o atestado diz algo diferente do que foi assinado</translation>
    </message>
    <message>
        <source>it holds no public key in PEM form, as &apos;cairn identity export&apos; writes it</source>
        <translation>ele não contém uma chave pública em formato PEM, como a que &apos;cairn identity export&apos; grava</translation>
    </message>
    <message>
        <source>it holds a private key, which must stay with its owner</source>
        <translation>ele contém uma chave privada, que deve ficar com o dono</translation>
    </message>
    <message>
        <source>key %1 is not an Ed25519 public key</source>
        <translation>a chave %1 não é uma chave pública Ed25519</translation>
    </message>
    <message>
        <source>it cannot be locked</source>
        <translation>não é possível travá-lo</translation>
    </message>
    <message>
        <source>%1 lies inside the project, where anyone who can change a file could add a key; keep the trust list outside it</source>
        <translation>%1 fica dentro do projeto, onde quem pode alterar um arquivo poderia incluir uma chave; mantenha a lista de confiança fora dele</translation>
    </message>
    <message>
        <source>no trusted key has the name or fingerprint &quot;%1&quot;</source>
        <translation>nenhuma chave confiável tem o nome ou a impressão digital &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; fits several trusted keys; give a whole fingerprint</source>
        <translation>&quot;%1&quot; corresponde a várias chaves confiáveis; informe uma impressão digital completa</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verificado</translation>
    </message>
    <message>
        <source>No provenance</source>
        <translation>Sem proveniência</translation>
    </message>
    <message>
        <source>Unknown signer</source>
        <translation>Signatário desconhecido</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Não assinado</translation>
    </message>
    <message>
        <source>Line ends differ</source>
        <translation>Quebras de linha diferentes</translation>
    </message>
    <message>
        <source>Pack missing</source>
        <translation>Pacote ausente</translation>
    </message>
    <message>
        <source>Cannot be confirmed</source>
        <translation>Impossível confirmar</translation>
    </message>
    <message>
        <source>Not a record</source>
        <translation>Não é um registro</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>Renamed or moved</source>
        <translation>Renomeado ou movido</translation>
    </message>
    <message>
        <source>File missing</source>
        <translation>Arquivo ausente</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegível</translation>
    </message>
    <message>
        <source>Pack damaged</source>
        <translation>Pacote danificado</translation>
    </message>
    <message>
        <source>Claim contradicts pack</source>
        <translation>Alegação contradiz o pacote</translation>
    </message>
    <message>
        <source>Bad signature</source>
        <translation>Assinatura inválida</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>esse arquivo não existe</translation>
    </message>
    <message>
        <source>no provenance metadata found for artifact</source>
        <translation>nenhum metadado de proveniência encontrado para o artefato</translation>
    </message>
    <message>
        <source>the sidecar was written for %1</source>
        <translation>o atestado foi feito para %1</translation>
    </message>
    <message>
        <source>the sidecar is well formed and belongs to this path</source>
        <translation>o atestado está bem formado e pertence a este caminho</translation>
    </message>
    <message>
        <source>the sidecar names the tool &quot;%1&quot;, which the run never called</source>
        <translation>o atestado cita a ferramenta &quot;%1&quot;, que a execução nunca chamou</translation>
    </message>
    <message>
        <source>the sidecar names the input &quot;%1&quot;, which the run never saw</source>
        <translation>o atestado cita a entrada &quot;%1&quot;, que a execução nunca viu</translation>
    </message>
    <message>
        <source>the run&apos;s edits, applied to a version from git, give the attested text</source>
        <translation>as edições da execução, aplicadas a uma versão do git, resultam no texto atestado</translation>
    </message>
    <message>
        <source>the pack holds the attested text as its output &quot;%1&quot;</source>
        <translation>o pacote contém o texto atestado como a saída &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the run left the attested text at this path, last writing it in step %1</source>
        <translation>a execução deixou o texto atestado neste caminho, com a última gravação no passo %1</translation>
    </message>
    <message>
        <source>the run edited this file, but no version in this clone&apos;s history leads to the attested text</source>
        <translation>a execução editou este arquivo, mas nenhuma versão no histórico deste clone leva ao texto atestado</translation>
    </message>
    <message>
        <source>the run left no file at %1</source>
        <translation>a execução não deixou nenhum arquivo em %1</translation>
    </message>
    <message>
        <source>the run left another text at this path than the sidecar claims</source>
        <translation>a execução deixou neste caminho um texto diferente do que o atestado alega</translation>
    </message>
    <message>
        <source>reading artifact: %1</source>
        <translation>ao ler o artefato: %1</translation>
    </message>
    <message>
        <source>the file has exactly the attested bytes</source>
        <translation>o arquivo tem exatamente os bytes atestados</translation>
    </message>
    <message>
        <source>the file has the hash that the sidecar gives</source>
        <translation>o arquivo tem o hash que o atestado informa</translation>
    </message>
    <message>
        <source>the file differs from the attested text only in its line ends</source>
        <translation>o arquivo só difere do texto atestado nas quebras de linha</translation>
    </message>
    <message>
        <source>the file has changed: its hash is %1, not %2</source>
        <translation>o arquivo mudou: o hash dele é %1, e não %2</translation>
    </message>
    <message>
        <source>provenance broken: referenced pack not found (%1)</source>
        <translation>proveniência rompida: o pacote citado não foi encontrado (%1)</translation>
    </message>
    <message numerus="yes">
        <source>the pack is whole: %n object(s) checked by hash</source>
        <translation>
            <numerusform>o pacote está íntegro: %n objeto conferido pelo hash</numerusform>
            <numerusform>o pacote está íntegro: %n objetos conferidos pelo hash</numerusform>
        </translation>
    </message>
    <message>
        <source>the pack is not marked as a fork or as edited</source>
        <translation>o pacote não está marcado como bifurcação nem como editado</translation>
    </message>
    <message>
        <source>the signature is valid, and covers every claim of the sidecar</source>
        <translation>a assinatura é válida e cobre todas as alegações do atestado</translation>
    </message>
    <message>
        <source>you trust key %1 as &quot;%2&quot;</source>
        <translation>você confia na chave %1 como &quot;%2&quot;</translation>
    </message>
    <message>
        <source>you have not trusted key %1, which calls itself &quot;%2&quot;</source>
        <translation>você não marcou como confiável a chave %1, que se apresenta como &quot;%2&quot;</translation>
    </message>
    <message>
        <source>no file in this folder has a sidecar</source>
        <translation>nenhum arquivo desta pasta tem atestado</translation>
    </message>
    <message>
        <source>an object of step %1 is missing or damaged</source>
        <translation>um objeto do passo %1 está ausente ou danificado</translation>
    </message>
    <message>
        <source>the pack lists another text at %1 than its own step %2 left there</source>
        <translation>o pacote lista em %1 um texto diferente do que o seu próprio passo %2 deixou ali</translation>
    </message>
    <message>
        <source>the file did not exist at that step</source>
        <translation>o arquivo não existia nesse passo</translation>
    </message>
    <message>
        <source>the text of the file at that step is not known</source>
        <translation>o texto do arquivo nesse passo não é conhecido</translation>
    </message>
    <message>
        <source>the recorded folder is empty</source>
        <translation>o nome da pasta registrada está vazio</translation>
    </message>
    <message>
        <source>there is no correction for %1</source>
        <translation>não há correção para %1</translation>
    </message>
    <message>
        <source>no such file: %1</source>
        <translation>arquivo inexistente: %1</translation>
    </message>
    <message>
        <source>%1 is not a regular file, or lies behind a link</source>
        <translation>%1 não é um arquivo comum, ou fica atrás de um link</translation>
    </message>
    <message numerus="yes">
        <source>%1; %L2 of %Ln step(s) re-executed</source>
        <extracomment>%1 is Exact, Degraded or Failed</extracomment>
        <translation>
            <numerusform>%1; %L2 de %Ln passo reexecutado</numerusform>
            <numerusform>%1; %L2 de %Ln passos reexecutados</numerusform>
        </translation>
    </message>
    <message>
        <source>Exact</source>
        <comment>replay</comment>
        <translation>Exata</translation>
    </message>
    <message>
        <source>Degraded</source>
        <comment>replay</comment>
        <translation>Degradada</translation>
    </message>
    <message>
        <source>Failed</source>
        <comment>replay</comment>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>The run took place on %1; this is %2.</source>
        <translation>A execução ocorreu em %1; este sistema é %2.</translation>
    </message>
    <message>
        <source>The input %1 is missing from the store, or damaged.</source>
        <translation>A entrada %1 está ausente do acervo, ou danificada.</translation>
    </message>
    <message>
        <source>Object %1 is missing from the store, or damaged.</source>
        <translation>O objeto %1 está ausente do acervo, ou danificado.</translation>
    </message>
    <message>
        <source>The run started on commit %1, which this repository lacks.</source>
        <translation>A execução começou no commit %1, que este repositório não tem.</translation>
    </message>
    <message>
        <source>bubblewrap (bwrap) is not installed</source>
        <translation>o bubblewrap (bwrap) não está instalado</translation>
    </message>
    <message>
        <source>bubblewrap does not work here: %1</source>
        <translation>o bubblewrap não funciona aqui: %1</translation>
    </message>
    <message>
        <source>Reading the file again gave the recorded text.</source>
        <translation>Ler o arquivo de novo deu o texto registrado.</translation>
    </message>
    <message>
        <source>A commit, the working tree or a later record holds the text that it led to.</source>
        <translation>Um commit, a árvore de trabalho ou um registro posterior contém o texto a que ele levou.</translation>
    </message>
    <message>
        <source>The change applies to the base as recorded.</source>
        <translation>A alteração se aplica à base como foi registrada.</translation>
    </message>
    <message>
        <source>The command gave the recorded output.</source>
        <translation>O comando deu a saída registrada.</translation>
    </message>
    <message>
        <source>It is a message, so there is nothing to execute.</source>
        <translation>É uma mensagem; não há o que executar.</translation>
    </message>
    <message>
        <source>This tool cannot be executed again.</source>
        <translation>Esta ferramenta não pode ser executada de novo.</translation>
    </message>
    <message>
        <source>The call failed or got no answer when it was recorded.</source>
        <translation>A chamada falhou ou ficou sem resposta quando foi registrada.</translation>
    </message>
    <message>
        <source>The record does not hold the text that was read or written.</source>
        <translation>O registro não contém o texto lido ou escrito.</translation>
    </message>
    <message>
        <source>Nothing but the step&apos;s own record backs it.</source>
        <translation>Nada além do registro do próprio passo o confirma.</translation>
    </message>
    <message>
        <source>No text of the file was found to execute it on.</source>
        <translation>Não foi encontrado um texto do arquivo sobre o qual executá-lo.</translation>
    </message>
    <message>
        <source>The change fits no known text of the file, which may have changed outside the record.</source>
        <translation>A alteração não cabe em nenhum texto conhecido do arquivo, que pode ter mudado fora do registro.</translation>
    </message>
    <message>
        <source>The change applies, but not where it was recorded: the file had changed outside the record.</source>
        <translation>A alteração se aplica, mas não onde foi registrada: o arquivo tinha mudado fora do registro.</translation>
    </message>
    <message>
        <source>The file had changed outside the record.</source>
        <translation>O arquivo tinha mudado fora do registro.</translation>
    </message>
    <message>
        <source>The path lies outside the project.</source>
        <translation>O caminho fica fora do projeto.</translation>
    </message>
    <message>
        <source>What was recorded of the file is not what the call asked for or showed.</source>
        <translation>O que foi registrado do arquivo não é o que a chamada pediu ou mostrou.</translation>
    </message>
    <message>
        <source>Part of the record was redacted, so it cannot be compared.</source>
        <translation>Parte do registro foi ocultada, por isso não pode ser comparada.</translation>
    </message>
    <message>
        <source>Shell commands run only on request.</source>
        <translation>Comandos de shell só são executados a pedido.</translation>
    </message>
    <message>
        <source>There is no sandbox here to run the command in.</source>
        <translation>Não há aqui um ambiente isolado para executar o comando.</translation>
    </message>
    <message>
        <source>The command was stopped at the time limit.</source>
        <translation>O comando foi interrompido no limite de tempo.</translation>
    </message>
    <message>
        <source>The output was cut, so it cannot be compared.</source>
        <translation>A saída foi cortada, por isso não pode ser comparada.</translation>
    </message>
    <message>
        <source>Reading the file gave another text than the recorded one.</source>
        <translation>Ler o arquivo deu um texto diferente do registrado.</translation>
    </message>
    <message>
        <source>The text that it leaves is not the output that the pack lists.</source>
        <translation>O texto que ele deixa não é a saída que o pacote lista.</translation>
    </message>
    <message>
        <source>The change does not apply: the text to replace is not there, or is there more than once.</source>
        <translation>A alteração não se aplica: o texto a substituir não está lá, ou aparece mais de uma vez.</translation>
    </message>
    <message>
        <source>The file already holds this change.</source>
        <translation>O arquivo já contém esta alteração.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>O arquivo não existe.</translation>
    </message>
    <message>
        <source>It would overwrite a text that the run never saw.</source>
        <translation>Sobrescreveria um texto que a execução nunca viu.</translation>
    </message>
    <message>
        <source>The command gave another output or exit code.</source>
        <translation>O comando deu outra saída ou outro código de saída.</translation>
    </message>
    <message>
        <source>The record contradicts itself: the change cannot have had the recorded result.</source>
        <translation>O registro se contradiz: a alteração não pode ter tido o resultado registrado.</translation>
    </message>
    <message>
        <source>The call names no file.</source>
        <translation>A chamada não indica um arquivo.</translation>
    </message>
    <message>
        <source>An object that the step needs is missing or damaged.</source>
        <translation>Um objeto de que o passo precisa está ausente ou danificado.</translation>
    </message>
    <message>
        <source>Matched</source>
        <comment>step</comment>
        <translation>Confere</translation>
    </message>
    <message>
        <source>Recorded</source>
        <comment>step</comment>
        <translation>Registrado</translation>
    </message>
    <message>
        <source>Diverged</source>
        <comment>step</comment>
        <translation>Divergiu</translation>
    </message>
    <message>
        <source>Failed</source>
        <comment>step</comment>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>the recorded original</source>
        <translation>o original registrado</translation>
    </message>
    <message>
        <source>the run&apos;s earlier steps</source>
        <translation>os passos anteriores da execução</translation>
    </message>
    <message>
        <source>the recorded input</source>
        <translation>a entrada registrada</translation>
    </message>
    <message>
        <source>the recorded commit %1</source>
        <translation>o commit registrado %1</translation>
    </message>
    <message>
        <source>commit %1</source>
        <translation>commit %1</translation>
    </message>
    <message>
        <source>the working tree</source>
        <translation>a árvore de trabalho</translation>
    </message>
    <message>
        <source>the run in pack %1</source>
        <translation>a execução do pacote %1</translation>
    </message>
    <message>
        <source>commit %1 with the run&apos;s earlier edits</source>
        <translation>o commit %1 com as edições anteriores da execução</translation>
    </message>
    <message>
        <source>the run %1 has not been imported</source>
        <translation>a execução %1 não foi importada</translation>
    </message>
    <message>
        <source>the store is damaged: %1</source>
        <translation>o acervo está danificado: %1</translation>
    </message>
    <message>
        <source>object %1 is missing</source>
        <translation>o objeto %1 está faltando</translation>
    </message>
    <message>
        <source>its &quot;prompts&quot; must have one entry for each prompt: add or remove the matching one</source>
        <translation>a lista &quot;prompts&quot; dela precisa ter um item para cada prompt: acrescente ou remova o item correspondente</translation>
    </message>
    <message>
        <source>a value is not valid for its key</source>
        <translation>um valor não é válido para a sua chave</translation>
    </message>
    <message>
        <source>parsing the &quot;cairn&quot; key: %1</source>
        <translation>erro ao interpretar a chave &quot;cairn&quot;: %1</translation>
    </message>
    <message>
        <source>pack %1 holds details that this version cannot read, and a fork would lose them</source>
        <translation>o pacote %1 tem detalhes que esta versão não consegue ler, e uma bifurcação os perderia</translation>
    </message>
    <message>
        <source>the draft names no parent; start from &apos;ctx fork&apos;</source>
        <translation>o rascunho não indica um pacote de origem; comece por &apos;ctx fork&apos;</translation>
    </message>
    <message>
        <source>%1 is not one of this store&apos;s drafts</source>
        <translation>%1 não é um dos rascunhos deste acervo</translation>
    </message>
    <message>
        <source>the record of a file change cannot be read</source>
        <translation>não é possível ler o registro de uma alteração de arquivo</translation>
    </message>
    <message>
        <source>pack not found: %1</source>
        <translation>pacote não encontrado: %1</translation>
    </message>
    <message>
        <source>pack %1 is damaged: its manifest is missing</source>
        <translation>o pacote %1 está danificado: falta o manifesto</translation>
    </message>
    <message>
        <source>pack %1 is damaged: its manifest does not match its hash</source>
        <translation>o pacote %1 está danificado: o manifesto não corresponde ao hash</translation>
    </message>
    <message>
        <source>the run has more than %L1 steps</source>
        <translation>a execução tem mais de %L1 passos</translation>
    </message>
    <message>
        <source>opening log file: %1</source>
        <translation>erro ao abrir o arquivo de registro: %1</translation>
    </message>
    <message>
        <source>an object of the pack</source>
        <translation>um objeto do pacote</translation>
    </message>
    <message>
        <source>there is more text after the end</source>
        <translation>há mais texto depois do fim</translation>
    </message>
    <message>
        <source>json: unknown field &quot;%1&quot;</source>
        <translation>json: campo &quot;%1&quot; desconhecido</translation>
    </message>
    <message>
        <source>a list has more than %L1 items</source>
        <translation>uma lista tem mais de %L1 itens</translation>
    </message>
    <message>
        <source>the index %1 is too large</source>
        <translation>o índice %1 é grande demais</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time such as 2026-03-02T09:00:00Z</source>
        <translation>&quot;%1&quot; não é um horário como 2026-03-02T09:00:00Z</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sha256: reference</source>
        <translation>&quot;%1&quot; não é uma referência sha256:</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s) of invalid text became U+FFFD</source>
        <translation>
            <numerusform>%n caractere de texto inválido virou U+FFFD</numerusform>
            <numerusform>%n caracteres de texto inválido viraram U+FFFD</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n large number(s) lost digits; write such numbers as strings</source>
        <translation>
            <numerusform>%n número grande perdeu dígitos; escreva números assim entre aspas</numerusform>
            <numerusform>%n números grandes perderam dígitos; escreva números assim entre aspas</numerusform>
        </translation>
    </message>
    <message>
        <source>the text from line %1 on is not part of the log, and was left out</source>
        <translation>o texto a partir da linha %1 não faz parte do registro e ficou de fora</translation>
    </message>
    <message>
        <source>parsing pack manifest: %1</source>
        <translation>erro ao interpretar o manifesto do pacote: %1</translation>
    </message>
    <message>
        <source>parsing execution log: %1</source>
        <translation>erro ao interpretar o registro de execução: %1</translation>
    </message>
    <message>
        <source>invalid execution log: missing required fields: [%1]</source>
        <translation>registro de execução inválido: faltam campos obrigatórios: [%1]</translation>
    </message>
    <message>
        <source>parsing draft: %1</source>
        <translation>erro ao interpretar o rascunho: %1</translation>
    </message>
    <message>
        <source>no context store found (run &apos;ctx init&apos; to create one)</source>
        <translation>nenhum acervo de contexto encontrado (execute &apos;ctx init&apos; para criar um)</translation>
    </message>
    <message>
        <source>object %1 is damaged: its bytes do not match its hash</source>
        <translation>o objeto %1 está danificado: seus bytes não correspondem ao hash</translation>
    </message>
    <message>
        <source>invalid hash: %1</source>
        <translation>hash inválido: %1</translation>
    </message>
    <message>
        <source>invalid hash prefix: &quot;%1&quot; is not valid hex</source>
        <translation>prefixo inválido: &quot;%1&quot; não é hexadecimal</translation>
    </message>
    <message>
        <source>hash prefix too short: need at least 4 characters, got %1</source>
        <translation>prefixo curto demais: são necessários pelo menos 4 caracteres, e há %1</translation>
    </message>
    <message>
        <source>no pack found with prefix &quot;%1&quot;</source>
        <translation>nenhum pacote começa com &quot;%1&quot;</translation>
    </message>
    <message>
        <source>ambiguous hash prefix &quot;%1&quot;: matches %2 packs</source>
        <translation>prefixo &quot;%1&quot; ambíguo: corresponde a %2 pacotes</translation>
    </message>
    <message>
        <source>context store already initialized at %1</source>
        <translation>o acervo de contexto já foi inicializado em %1</translation>
    </message>
    <message>
        <source>the folder cannot be moved into place</source>
        <translation>não é possível mover a pasta para o destino</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>o arquivo ou a pasta não existe</translation>
    </message>
    <message>
        <source>the folder holds no transcripts</source>
        <translation>a pasta não contém transcrições</translation>
    </message>
    <message>
        <source>run %1 is not being followed</source>
        <translation>a execução %1 não está sendo acompanhada</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>o arquivo está vazio</translation>
    </message>
    <message>
        <source>the file is not in UTF-8; save it as UTF-8</source>
        <translation>o arquivo não está em UTF-8; salve-o em UTF-8</translation>
    </message>
    <message>
        <source>it is a zip or gzip archive; unpack it first</source>
        <translation>é um arquivo zip ou gzip; descompacte-o primeiro</translation>
    </message>
    <message>
        <source>it is an execution log; store it with &apos;cairn pack&apos;</source>
        <translation>é um log de execução; guarde-o com &apos;cairn pack&apos;</translation>
    </message>
    <message>
        <source>its format is &quot;%1&quot;, which Cairn does not read</source>
        <translation>o formato é &quot;%1&quot;, que o Cairn não lê</translation>
    </message>
    <message>
        <source>the session has no prompts or steps</source>
        <translation>a sessão não tem prompts nem passos</translation>
    </message>
    <message>
        <source>it has a line of more than %1 MiB</source>
        <translation>há uma linha com mais de %1 MiB</translation>
    </message>
    <message>
        <source>it has more than %L1 prompts and steps</source>
        <translation>há mais de %L1 prompts e passos</translation>
    </message>
    <message>
        <source>the file was replaced while it was being read</source>
        <translation>o arquivo foi substituído durante a leitura</translation>
    </message>
    <message>
        <source>its zstd data is damaged: %1</source>
        <translation>os dados zstd estão danificados: %1</translation>
    </message>
    <message>
        <source>it expands to more than %1 times its size</source>
        <translation>descompactado, o arquivo passa de %1 vezes o seu tamanho</translation>
    </message>
    <message>
        <source>its zstd data is cut short</source>
        <translation>os dados zstd estão incompletos</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>agora mesmo</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>há %1 min</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>há %1 h</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>ontem</translation>
    </message>
    <message>
        <source>%1 days ago</source>
        <translation>há %1 dias</translation>
    </message>
    <message>
        <source>MMM d</source>
        <extracomment>Date formats, in the notation of QDate::toString</extracomment>
        <translation>d &apos;de&apos; MMM</translation>
    </message>
    <message>
        <source>MMM d, yyyy</source>
        <translation>d &apos;de&apos; MMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>MMM d, yyyy, HH:mm:ss</source>
        <extracomment>In the notation of QDateTime::toString</extracomment>
        <translation>d &apos;de&apos; MMM &apos;de&apos; yyyy, HH:mm:ss</translation>
    </message>
    <message>
        <source>%1k</source>
        <extracomment>Thousands, millions and billions, as short as they can be written</extracomment>
        <translation>%1 mil</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1 mi</translation>
    </message>
    <message>
        <source>%1B</source>
        <translation>%1 bi</translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation>a pasta %1 não existe</translation>
    </message>
    <message>
        <source>%1 is not a folder</source>
        <translation>%1 não é uma pasta</translation>
    </message>
    <message>
        <source>the folder %1 cannot be read</source>
        <translation>não é possível ler a pasta %1</translation>
    </message>
    <message>
        <source>Deleted file</source>
        <translation>Arquivo excluído</translation>
    </message>
    <message>
        <source>Changed file</source>
        <translation>Arquivo alterado</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Ambiente de execução</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branch</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Ferramenta</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parâmetros</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Raciocínio</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>The runs were asked different things.</source>
        <translation>As execuções receberam pedidos diferentes.</translation>
    </message>
    <message>
        <source>A different tool was called, or only one run made the call.</source>
        <translation>Outra ferramenta foi chamada, ou só uma execução fez a chamada.</translation>
    </message>
    <message>
        <source>The same tool was called with different parameters.</source>
        <translation>A mesma ferramenta foi chamada com parâmetros diferentes.</translation>
    </message>
    <message>
        <source>A reply, or what a tool answered, is different.</source>
        <translation>Uma resposta, ou o retorno de uma ferramenta, é diferente.</translation>
    </message>
    <message>
        <source>The runs produced or changed different files.</source>
        <translation>As execuções produziram ou alteraram arquivos diferentes.</translation>
    </message>
    <message>
        <source>The model or its settings are different.</source>
        <translation>O modelo ou suas configurações são diferentes.</translation>
    </message>
    <message>
        <source>The runs were given different files.</source>
        <translation>As execuções receberam arquivos diferentes.</translation>
    </message>
    <message>
        <source>The system, folder, commit or versions are different.</source>
        <translation>O sistema, a pasta, o commit ou as versões são diferentes.</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>Prompt de sistema</translation>
    </message>
    <message>
        <source>Prompt (%1)</source>
        <translation>Prompt (%1)</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Satisfies</source>
        <translation>Atende a</translation>
    </message>
    <message>
        <source>Superseded by</source>
        <translation>Substituída por</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definição</translation>
    </message>
    <message>
        <source>will be added</source>
        <translation>vai entrar</translation>
    </message>
    <message>
        <source>will be changed</source>
        <translation>vai mudar</translation>
    </message>
    <message>
        <source>changes nothing</source>
        <translation>não muda nada</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>fica de fora</translation>
    </message>
    <message>
        <source>Repairs and warnings</source>
        <translation>Reparos e avisos</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Linha %1</translation>
    </message>
    <message>
        <source>At present</source>
        <translation>Atualmente</translation>
    </message>
    <message>
        <source>Links to requirements</source>
        <translation>Vínculos com requisitos</translation>
    </message>
    <message>
        <source>%1 will be satisfied by %2</source>
        <translation>%1 passará a ser atendido por %2</translation>
    </message>
    <message>
        <source>%1 will no longer be satisfied by %2</source>
        <translation>%1 deixará de ser atendido por %2</translation>
    </message>
    <message>
        <source>No such requirement</source>
        <translation>Requisito inexistente</translation>
    </message>
    <message>
        <source>Not covered</source>
        <translation>Não coberto</translation>
    </message>
    <message>
        <source>Covered by %1</source>
        <translation>Coberto por %1</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>Em vigor</translation>
    </message>
    <message>
        <source>Superseded by %1</source>
        <translation>Substituída por %1</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não salvo</translation>
    </message>
    <message>
        <source>Has a problem</source>
        <translation>Tem um problema</translation>
    </message>
    <message>
        <source>Does not exist yet</source>
        <translation>Ainda não existe</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n linha</numerusform>
            <numerusform>%n linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>Desfeita</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Rascunho</translation>
    </message>
    <message>
        <source>Deprecated</source>
        <translation>Obsoleto</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Substituída</translation>
    </message>
    <message>
        <source>Functional</source>
        <translation>Funcional</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Segurança</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Desempenho</translation>
    </message>
    <message>
        <source>Compliance</source>
        <translation>Conformidade</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>sem resposta</translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation>código %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falhou</translation>
    </message>
    <message>
        <source>Summary by the model</source>
        <translation>Resumo feito pelo modelo</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonado</translation>
    </message>
    <message>
        <source>Copied</source>
        <comment>history that repeats an earlier run</comment>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Sub-agent %1</source>
        <translation>Subagente %1</translation>
    </message>
    <message>
        <source>The conversation was rewound to before this point. Its tools did run.</source>
        <translation>A conversa voltou para antes deste ponto. As ferramentas chegaram a rodar.</translation>
    </message>
    <message>
        <source>Repeated from the run that this one continues.</source>
        <translation>Repetido da execução que esta continua.</translation>
    </message>
    <message>
        <source>A sub-agent did this, inside this run.</source>
        <translation>Um subagente fez isto, dentro desta execução.</translation>
    </message>
    <message>
        <source>Untitled run</source>
        <translation>Execução sem título</translation>
    </message>
    <message>
        <source>Pack %1</source>
        <translation>Pacote %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln passo</numerusform>
            <numerusform>%Ln passos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln arquivo</numerusform>
            <numerusform>%Ln arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 tokens</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Danificado</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Ao vivo</translation>
    </message>
    <message>
        <source>Forked</source>
        <translation>Bifurcação</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>An editable copy. Finalize it to make it a pack.</source>
        <translation>Uma cópia editável. Finalize-a para que vire um pacote.</translation>
    </message>
    <message>
        <source>Followed as the agent writes it.</source>
        <translation>Acompanhada enquanto o agente a escreve.</translation>
    </message>
    <message>
        <source>Made from a draft, so it is not a record of what happened.</source>
        <translation>Feito a partir de um rascunho, portanto não é um registro do que aconteceu.</translation>
    </message>
    <message>
        <source>The run went on after this pack was made.</source>
        <translation>A execução continuou depois que este pacote foi feito.</translation>
    </message>
    <message numerus="yes">
        <source>%n tool call(s) repeat the history of an earlier run, whose tokens are counted there.</source>
        <translation>
            <numerusform>%n chamada de ferramenta repete o histórico de uma execução anterior; seus tokens são contados nela.</numerusform>
            <numerusform>%n chamadas de ferramenta repetem o histórico de uma execução anterior; seus tokens são contados nela.</numerusform>
        </translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>não registrado</translation>
    </message>
    <message>
        <source>Sub-agent of “%1”</source>
        <translation>Subagente de “%1”</translation>
    </message>
    <message>
        <source>Sub-agent of a run that is not imported</source>
        <translation>Subagente de uma execução não importada</translation>
    </message>
    <message>
        <source>Continues “%1”</source>
        <translation>Continua “%1”</translation>
    </message>
    <message>
        <source>Continues a run that is not imported</source>
        <translation>Continua uma execução não importada</translation>
    </message>
    <message>
        <source>Forked from %1</source>
        <translation>Bifurcado de %1</translation>
    </message>
    <message>
        <source>Newest pack of this run</source>
        <translation>Pacote mais recente desta execução</translation>
    </message>
    <message>
        <source>Open draft</source>
        <translation>Abrir rascunho</translation>
    </message>
    <message>
        <source>Forked into %1</source>
        <translation>Bifurcado em %1</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (novo)</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1 (apagado)</translation>
    </message>
    <message>
        <source>%1 (changed outside the agent&apos;s edits)</source>
        <translation>%1 (alterado fora das edições do agente)</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>The transcript holds no answer to this call.</source>
        <translation>A transcrição não tem resposta para esta chamada.</translation>
    </message>
    <message>
        <source>The agent kept only part of this output.</source>
        <translation>O agente guardou só parte desta saída.</translation>
    </message>
    <message>
        <source>No output was recorded.</source>
        <translation>Nenhuma saída foi registrada.</translation>
    </message>
    <message>
        <source>The output is empty.</source>
        <translation>A saída está vazia.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>No text was recorded.</source>
        <translation>Nenhum texto foi registrado.</translation>
    </message>
    <message>
        <source>it is a binary file, which has no lines to credit</source>
        <translation>é um arquivo binário, que não tem linhas a creditar</translation>
    </message>
    <message>
        <source>Not touched yet</source>
        <translation>Ainda não tocado</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>file</comment>
        <translation>Lido</translation>
    </message>
    <message>
        <source>Created</source>
        <comment>file</comment>
        <translation>Criado</translation>
    </message>
    <message>
        <source>Modified</source>
        <comment>file</comment>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>Deleted</source>
        <comment>file</comment>
        <translation>Excluído</translation>
    </message>
    <message>
        <source>Prompt %1</source>
        <translation>Prompt %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Passo %1</translation>
    </message>
    <message>
        <source>Replayed on the files as they are now.</source>
        <translation>Reproduzida sobre os arquivos como estão agora.</translation>
    </message>
    <message>
        <source>Replayed on commit %1.</source>
        <translation>Reproduzida sobre o commit %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) gave another result.</source>
        <translation>
            <numerusform>%Ln passo deu outro resultado.</numerusform>
            <numerusform>%Ln passos deram outro resultado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The record of %Ln step(s) is damaged or cannot be true.</source>
        <translation>
            <numerusform>O registro de %Ln passo está danificado ou não pode ser verdadeiro.</numerusform>
            <numerusform>O registro de %Ln passos está danificado ou não pode ser verdadeiro.</numerusform>
        </translation>
    </message>
    <message>
        <source>No step could be re-executed, so nothing was confirmed.</source>
        <translation>Nenhum passo pôde ser reexecutado, portanto nada foi confirmado.</translation>
    </message>
    <message>
        <source>Every step that was re-executed gave its recorded result.</source>
        <translation>Todos os passos reexecutados deram o resultado registrado.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) taken as recorded, unchecked.</source>
        <translation>
            <numerusform>%Ln passo é aceito como registrado, sem conferência.</numerusform>
            <numerusform>%Ln passos são aceitos como registrados, sem conferência.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exit code %1; the record has %2.</source>
        <translation>Código de saída %1; o registro tem %2.</translation>
    </message>
    <message>
        <source>Exit code %1.</source>
        <translation>Código de saída %1.</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Leituras</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Escritas</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Sub-agents</source>
        <translation>Subagentes</translation>
    </message>
    <message>
        <source>Other steps</source>
        <translation>Outros passos</translation>
    </message>
    <message numerus="yes">
        <source>%n more; use the filter to find them.</source>
        <translation>
            <numerusform>Mais %n; use o filtro para encontrá-lo.</numerusform>
            <numerusform>Mais %n; use o filtro para encontrá-los.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not in the memory</source>
        <translation>Não está na memória</translation>
    </message>
    <message>
        <source>No task is set</source>
        <translation>Nenhuma tarefa definida</translation>
    </message>
    <message>
        <source>None is set.</source>
        <translation>Nenhuma foi definida.</translation>
    </message>
    <message>
        <source>Do not retry</source>
        <translation>Não repetir</translation>
    </message>
    <message>
        <source>Recently completed</source>
        <translation>Concluído recentemente</translation>
    </message>
    <message>
        <source>Supersedes</source>
        <translation>Substitui</translation>
    </message>
    <message>
        <source>applied although it was stale</source>
        <translation>aplicada mesmo desatualizada</translation>
    </message>
    <message>
        <source>It cannot be rolled back: its log was pruned, or is on another computer.</source>
        <translation>Não pode ser desfeita: seu registro foi removido ou está em outro computador.</translation>
    </message>
    <message numerus="yes">
        <source>Roll back %n change(s)?</source>
        <translation>
            <numerusform>Desfazer %n alteração?</numerusform>
            <numerusform>Desfazer %n alterações?</numerusform>
        </translation>
    </message>
    <message>
        <source>Later changes may build on this one, so they are rolled back with it.</source>
        <translation>Alterações posteriores podem depender desta, por isso são desfeitas junto.</translation>
    </message>
    <message>
        <source>Edits made by hand since are kept in %1.</source>
        <translation>As edições manuais feitas desde então são mantidas em %1.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Aprovada</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Repair: %1</source>
        <translation>Reparo: %1</translation>
    </message>
    <message>
        <source>Shortened. Show all…</source>
        <translation>Encurtado. Mostrar tudo…</translation>
    </message>
    <message>
        <source>Last 24 Hours</source>
        <translation>Últimas 24 horas</translation>
    </message>
    <message>
        <source>Last %1 Days</source>
        <translation>Últimos %1 dias</translation>
    </message>
    <message>
        <source>With Errors</source>
        <translation>Com erros</translation>
    </message>
    <message>
        <source>Changed Files</source>
        <translation>Que alteraram arquivos</translation>
    </message>
    <message>
        <source>Older Packs Too</source>
        <translation>Também pacotes anteriores</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Any Time</source>
        <translation>Qualquer data</translation>
    </message>
    <message>
        <source>The file is byte for byte what the run left here.</source>
        <translation>O arquivo é, byte a byte, o que a execução deixou aqui.</translation>
    </message>
    <message>
        <source>The file is byte for byte what the run&apos;s edits make of a version in git.</source>
        <translation>O arquivo é, byte a byte, o resultado das edições da execução sobre uma versão do git.</translation>
    </message>
    <message>
        <source>No sidecar ties this file to a run.</source>
        <translation>Nenhum atestado liga este arquivo a uma execução.</translation>
    </message>
    <message>
        <source>The file has changed since the run left it.</source>
        <translation>O arquivo mudou desde que a execução o deixou.</translation>
    </message>
    <message>
        <source>The sidecar is here, but its file is gone.</source>
        <translation>O atestado está aqui, mas o arquivo dele sumiu.</translation>
    </message>
    <message>
        <source>Hashes match</source>
        <translation>Os hashes conferem</translation>
    </message>
    <message>
        <source>The file agrees with its sidecar, but the sidecar&apos;s signature does not hold.</source>
        <translation>O arquivo confere com o atestado, mas a assinatura do atestado não é válida.</translation>
    </message>
    <message>
        <source>Sidecar signed by %1</source>
        <translation>Atestado assinado por %1</translation>
    </message>
    <message>
        <source>The signature is for the attested version, which was not confirmed here.</source>
        <translation>A assinatura vale para a versão atestada, que não foi confirmada aqui.</translation>
    </message>
    <message>
        <source>Signed by %1</source>
        <translation>Assinado por %1</translation>
    </message>
    <message>
        <source>A key that you trust vouches for this file and its sidecar.</source>
        <translation>Uma chave em que você confia garante este arquivo e o atestado dele.</translation>
    </message>
    <message>
        <source>The signature is valid, but you have not trusted its key, which calls itself &quot;%1&quot;.</source>
        <translation>A assinatura é válida, mas você não confiou nessa chave, que se apresenta como &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ninguém</translation>
    </message>
    <message>
        <source>The sidecar is not signed, so anyone could have written it.</source>
        <translation>O atestado não está assinado, então qualquer um pode tê-lo escrito.</translation>
    </message>
    <message>
        <source>There is no signature to check.</source>
        <translation>Não há assinatura a conferir.</translation>
    </message>
    <message>
        <source>Open in Replay</source>
        <translation>Abrir em Reprodução</translation>
    </message>
    <message>
        <source>No line feed at the end</source>
        <translation>Sem quebra de linha no final</translation>
    </message>
    <message>
        <source>[image: %1]</source>
        <translation>[imagem: %1]</translation>
    </message>
    <message>
        <source>the project has more than %L1 files to index; name those that do not matter in .gitignore</source>
        <translation>o projeto tem mais de %L1 arquivos para indexar; liste no .gitignore os que não importam</translation>
    </message>
    <message>
        <source>Near code that matches the task.</source>
        <translation>Perto de código que corresponde à tarefa.</translation>
    </message>
    <message>
        <source>Mentions %1.</source>
        <translation>Menciona %1.</translation>
    </message>
    <message>
        <source>You pinned it.</source>
        <translation>Você o fixou.</translation>
    </message>
    <message>
        <source>the task is longer than %L1 characters</source>
        <translation>a tarefa tem mais de %L1 caracteres</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>sem chave</translation>
    </message>
    <message>
        <source>key optional</source>
        <translation>chave opcional</translation>
    </message>
    <message>
        <source>key from the environment</source>
        <translation>chave do ambiente</translation>
    </message>
    <message>
        <source>key in the keychain</source>
        <translation>chave no chaveiro</translation>
    </message>
    <message>
        <source>not set up</source>
        <translation>não configurado</translation>
    </message>
    <message>
        <source>give --model or --address</source>
        <translation>informe --model ou --address</translation>
    </message>
    <message>
        <source>Key for %1:</source>
        <translation>Chave de %1:</translation>
    </message>
    <message>
        <source>%1 answered: %2</source>
        <translation>%1 respondeu: %2</translation>
    </message>
    <message>
        <source>Set up the models that Cairn may be told to ask</source>
        <translation>Configurar os modelos que o Cairn pode consultar a seu pedido</translation>
    </message>
    <message>
        <source>Show each provider&apos;s model, address and source of its key</source>
        <translation>Mostrar o modelo, o endereço e a origem da chave de cada provedor</translation>
    </message>
    <message>
        <source>Set a provider&apos;s model, or the address of your own server</source>
        <translation>Definir o modelo de um provedor, ou o endereço do seu próprio servidor</translation>
    </message>
    <message>
        <source>The model to ask; empty for the default</source>
        <translation>O modelo a consultar; vazio para o padrão</translation>
    </message>
    <message>
        <source>The base address of the server&apos;s API</source>
        <translation>O endereço base da API do servidor</translation>
    </message>
    <message>
        <source>Read a key from standard input into the system keychain</source>
        <translation>Ler uma chave da entrada padrão e guardá-la no chaveiro do sistema</translation>
    </message>
    <message>
        <source>Remove the stored key instead</source>
        <translation>Remover a chave guardada</translation>
    </message>
    <message>
        <source>Send a provider one fixed sentence, to see that it answers</source>
        <translation>Enviar uma frase fixa a um provedor, para ver se ele responde</translation>
    </message>
    <message>
        <source>it is too long</source>
        <translation>é longa demais</translation>
    </message>
    <message>
        <source>what came back is not a model&apos;s streamed reply</source>
        <translation>o que voltou não é a resposta em fluxo de um modelo</translation>
    </message>
    <message>
        <source>the reply from %1 was cut off</source>
        <translation>a resposta de %1 foi cortada</translation>
    </message>
    <message>
        <source>%1 declined to answer</source>
        <translation>%1 se recusou a responder</translation>
    </message>
    <message>
        <source>%1 did not accept the key</source>
        <translation>%1 não aceitou a chave</translation>
    </message>
    <message>
        <source>your quota or credit for %1 has run out</source>
        <translation>sua cota ou seu crédito para %1 acabou</translation>
    </message>
    <message>
        <source>%1 is getting too many requests; try again later</source>
        <translation>%1 está recebendo requisições demais; tente mais tarde</translation>
    </message>
    <message>
        <source>%1 is not available</source>
        <translation>%1 não está disponível</translation>
    </message>
    <message>
        <source>%1 took too long to answer</source>
        <translation>%1 demorou demais para responder</translation>
    </message>
    <message>
        <source>the request to %1 was cancelled</source>
        <translation>a requisição a %1 foi cancelada</translation>
    </message>
    <message>
        <source>%1 turned the request down</source>
        <translation>%1 rejeitou a requisição</translation>
    </message>
    <message>
        <source>the keychain has no such key</source>
        <translation>o chaveiro não tem essa chave</translation>
    </message>
    <message>
        <source>the system keychain is missing or locked</source>
        <translation>o chaveiro do sistema não existe ou está bloqueado</translation>
    </message>
    <message>
        <source>a key is one word of ASCII letters and signs</source>
        <translation>uma chave é uma só palavra, de letras e sinais ASCII</translation>
    </message>
    <message>
        <source>a key is not sent to %1 without encryption; use https</source>
        <translation>uma chave não é enviada a %1 sem criptografia; use https</translation>
    </message>
    <message>
        <source>this looks like a key for %1, so it is not sent to %2</source>
        <translation>isto parece uma chave de %1, por isso não é enviada a %2</translation>
    </message>
    <message>
        <source>there is no key for %1; set %2, or store one with “cairn providers key %3”</source>
        <translation>não há chave para %1; defina %2 ou guarde uma com “cairn providers key %3”</translation>
    </message>
    <message>
        <source>the key was not stored: %1; you can set %2 instead</source>
        <translation>a chave não foi guardada: %1; em vez disso, você pode definir %2</translation>
    </message>
    <message>
        <source>No secrets were found in it.</source>
        <translation>Nenhum segredo foi encontrado nele.</translation>
    </message>
    <message numerus="yes">
        <source>%n secret(s) will be masked.</source>
        <translation>
            <numerusform>%n segredo será mascarado.</numerusform>
            <numerusform>%n segredos serão mascarados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n possible secret(s) will leave unmasked.</source>
        <translation>
            <numerusform>%n possível segredo sairá sem máscara.</numerusform>
            <numerusform>%n possíveis segredos sairão sem máscara.</numerusform>
        </translation>
    </message>
    <message>
        <source>a provider&apos;s address must start with https:// or http://, and hold no password, “?” or “#”</source>
        <translation>o endereço de um provedor deve começar com https:// ou http://, e não pode conter senha, “?” nem “#”</translation>
    </message>
    <message>
        <source>“%1” is not a model&apos;s name</source>
        <translation>“%1” não é o nome de um modelo</translation>
    </message>
    <message>
        <source>there is no provider “%1”; there are: %2</source>
        <translation>não existe o provedor “%1”; existem: %2</translation>
    </message>
    <message>
        <source>OpenAI-compatible</source>
        <translation>Compatível com OpenAI</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>the provider “%1” needs an address and a model&apos;s name</source>
        <translation>o provedor “%1” precisa de um endereço e do nome de um modelo</translation>
    </message>
    <message>
        <source>“%1” does not tell which provider to ask; put gemini:, claude:, openai:, compatible: or ollama: before it</source>
        <translation>“%1” não indica qual provedor consultar; ponha gemini:, claude:, openai:, compatible: ou ollama: antes</translation>
    </message>
    <message>
        <source>the address of %1 is not a setting; for another server, use the provider “compatible”</source>
        <translation>o endereço de %1 não é configurável; para outro servidor, use o provedor “compatible”</translation>
    </message>
    <message>
        <source>it is damaged or read-only</source>
        <translation>está danificado ou é somente leitura</translation>
    </message>
    <message>
        <source>Plenty of room</source>
        <translation>Bastante espaço</translation>
    </message>
    <message>
        <source>Half full</source>
        <translation>Pela metade</translation>
    </message>
    <message>
        <source>Filling up</source>
        <translation>Enchendo</translation>
    </message>
    <message>
        <source>Nearly full</source>
        <translation>Quase cheio</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Cheio</translation>
    </message>
    <message>
        <source>Carry on in this chat.</source>
        <translation>Continue nesta conversa.</translation>
    </message>
    <message>
        <source>Carry on, and note what matters as you go.</source>
        <translation>Continue, e vá anotando o que importa.</translation>
    </message>
    <message>
        <source>Save what has been learned to the memory now.</source>
        <translation>Salve agora na memória o que foi aprendido.</translation>
    </message>
    <message>
        <source>Hand off now, and go on in a new chat.</source>
        <translation>Faça o repasse agora e siga em uma nova conversa.</translation>
    </message>
    <message>
        <source>Hand off at once: the model may already be losing earlier turns.</source>
        <translation>Faça o repasse já: o modelo pode estar perdendo os primeiros turnos.</translation>
    </message>
    <message>
        <source>Measured: the model reported this for its last request.</source>
        <translation>Medido: o modelo informou este valor na última requisição.</translation>
    </message>
    <message>
        <source>Estimated from the text, as the transcript records no usage.</source>
        <translation>Estimado pelo texto, pois a transcrição não registra o uso.</translation>
    </message>
    <message>
        <source>Estimated from the last chat pack and the time since it was sent.</source>
        <translation>Estimado pelo último pacote de conversa e pelo tempo desde o envio.</translation>
    </message>
    <message>
        <source>Estimated by whoever asked.</source>
        <translation>Estimado por quem perguntou.</translation>
    </message>
    <message>
        <source>The model&apos;s window is not known, so a common size is assumed.</source>
        <translation>A janela do modelo é desconhecida, por isso se supõe um tamanho comum.</translation>
    </message>
    <message>
        <source>The run has held more than the listed window, so a larger one is assumed.</source>
        <translation>A execução já ocupou mais que a janela listada, por isso se supõe uma maior.</translation>
    </message>
    <message>
        <source>the window of “%1” must be a whole number of tokens from %L2 to %L3</source>
        <translation>a janela de “%1” deve ser um número inteiro de tokens, de %L2 a %L3</translation>
    </message>
    <message>
        <source>it must hold “version” 1 and the object “windows”</source>
        <translation>ele deve conter “version” 1 e o objeto “windows”</translation>
    </message>
    <message>
        <source>“%1” would satisfy %2, which the memory lacks; the link is left out</source>
        <translation>“%1” atenderia a %2, que não está na memória; o vínculo fica de fora</translation>
    </message>
    <message>
        <source>Superseding %1 is left out, as one of the two decisions is not known</source>
        <translation>A substituição de %1 fica de fora, pois uma das duas decisões é desconhecida</translation>
    </message>
    <message>
        <source>this run was forgotten; &apos;cairn forget --allow-again %1&apos; lets it in again</source>
        <translation>esta execução foi esquecida; &apos;cairn forget --allow-again %1&apos; volta a aceitá-la</translation>
    </message>
    <message>
        <source>something is still writing to the store; try again when it has finished</source>
        <translation>algo ainda está gravando no acervo; tente de novo quando terminar</translation>
    </message>
    <message>
        <source>files: %L1; parsed now: %L2; left out: %L3; tokens: %L4</source>
        <translation>arquivos: %L1; analisados agora: %L2; deixados de fora: %L3; tokens: %L4</translation>
    </message>
    <message numerus="yes">
        <source>Indexed %Ln file(s)</source>
        <translation>
            <numerusform>%Ln arquivo indexado</numerusform>
            <numerusform>%Ln arquivos indexados</numerusform>
        </translation>
    </message>
    <message>
        <source>Indexed commit %1</source>
        <translation>Commit %1 indexado</translation>
    </message>
    <message>
        <source>Delta: %1..%2</source>
        <translation>Diferença: %1..%2</translation>
    </message>
    <message>
        <source>Files affected: %1</source>
        <translation>Arquivos afetados: %1</translation>
    </message>
    <message>
        <source>Added (%1):</source>
        <translation>Adicionados (%1):</translation>
    </message>
    <message>
        <source>Deleted (%1):</source>
        <translation>Excluídos (%1):</translation>
    </message>
    <message>
        <source>Modified (%1):</source>
        <translation>Modificados (%1):</translation>
    </message>
    <message>
        <source>Symbols (%1):</source>
        <translation>Símbolos (%1):</translation>
    </message>
    <message>
        <source>No changes detected.</source>
        <translation>Nenhuma alteração encontrada.</translation>
    </message>
    <message>
        <source>both --base and --head flags are required</source>
        <translation>as opções --base e --head são obrigatórias</translation>
    </message>
    <message>
        <source>Comparing files</source>
        <translation>Comparando arquivos</translation>
    </message>
    <message>
        <source>Benchmarking %1 commits (HEAD: %2)</source>
        <translation>Comparando %1 commits (HEAD: %2)</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Indexando</translation>
    </message>
    <message>
        <source>Read this revision instead of the working tree</source>
        <translation>Ler esta revisão em vez da árvore de trabalho</translation>
    </message>
    <message>
        <source>Index the project&apos;s code for selection</source>
        <translation>Indexar o código do projeto para a seleção</translation>
    </message>
    <message>
        <source>Only files that have changed are read again. Other commands index by themselves when they need to.</source>
        <translation>Só os arquivos que mudaram são lidos de novo. Os outros comandos indexam por conta própria quando precisam.</translation>
    </message>
    <message>
        <source>List the files and symbols that differ between two revisions</source>
        <translation>Listar os arquivos e símbolos que diferem entre duas revisões</translation>
    </message>
    <message>
        <source>The older revision</source>
        <translation>A revisão mais antiga</translation>
    </message>
    <message>
        <source>The newer revision</source>
        <translation>A revisão mais nova</translation>
    </message>
    <message>
        <source>Compare sending every file with sending only what each commit changed</source>
        <translation>Comparar o envio de todos os arquivos com o envio apenas do que cada commit mudou</translation>
    </message>
    <message>
        <source>How many recent commits to compare</source>
        <translation>Quantos commits recentes comparar</translation>
    </message>
    <message>
        <source>~%1 tokens</source>
        <translation>~%1 tokens</translation>
    </message>
    <message>
        <source>Optimized Pack for the working tree</source>
        <translation>Pacote otimizado para a árvore de trabalho</translation>
    </message>
    <message>
        <source>Optimized Pack for commit %1</source>
        <translation>Pacote otimizado para o commit %1</translation>
    </message>
    <message>
        <source>Task: %1</source>
        <translation>Tarefa: %1</translation>
    </message>
    <message>
        <source>Token budget: %1 / %2 (%3% used)</source>
        <translation>Orçamento de tokens: %1 / %2 (%3% usado)</translation>
    </message>
    <message>
        <source>Files (%1):</source>
        <translation>Arquivos (%1):</translation>
    </message>
    <message>
        <source>Snippets (%1):</source>
        <translation>Trechos (%1):</translation>
    </message>
    <message>
        <source>Decisions (%1):</source>
        <translation>Decisões (%1):</translation>
    </message>
    <message>
        <source>--task flag is required</source>
        <translation>a opção --task é obrigatória</translation>
    </message>
    <message>
        <source>invalid argument &quot;%1&quot; for &quot;--format&quot; flag: expected json, human or markdown</source>
        <translation>argumento &quot;%1&quot; inválido para a opção &quot;--format&quot;: use json, human ou markdown</translation>
    </message>
    <message>
        <source>no code was chosen: there is none to choose from, or the cap is too small for any</source>
        <translation>nenhum código foi escolhido: não há o que escolher, ou o limite é pequeno demais</translation>
    </message>
    <message>
        <source>%1 may hold a secret: %2</source>
        <translation>%1 pode conter um segredo: %2</translation>
    </message>
    <message>
        <source>masked a secret in %1: %2</source>
        <translation>segredo mascarado em %1: %2</translation>
    </message>
    <message>
        <source>Choose the code and decisions for a task, within a token budget</source>
        <translation>Escolher o código e as decisões para uma tarefa, dentro de um orçamento de tokens</translation>
    </message>
    <message>
        <source>The cap covers the whole text that --format markdown prints. Counts are exact for o200k_base, and estimates for other vendors.</source>
        <translation>O limite vale para todo o texto que --format markdown imprime. As contagens são exatas para o200k_base e estimativas para outros fornecedores.</translation>
    </message>
    <message>
        <source>What is to be done, in plain words</source>
        <translation>O que deve ser feito, em palavras simples</translation>
    </message>
    <message>
        <source>The most tokens to use</source>
        <translation>O máximo de tokens a usar</translation>
    </message>
    <message>
        <source>Choose from tests too</source>
        <translation>Escolher também entre os testes</translation>
    </message>
    <message>
        <source>Always include this file or folder; may be repeated</source>
        <translation>Sempre incluir este arquivo ou pasta; pode ser repetida</translation>
    </message>
    <message>
        <source>Never include this file or folder; may be repeated</source>
        <translation>Nunca incluir este arquivo ou pasta; pode ser repetida</translation>
    </message>
    <message>
        <source>json, human, or markdown for the content itself</source>
        <translation>json, human, ou markdown para o próprio conteúdo</translation>
    </message>
    <message>
        <source>%1 is pinned, but the index has no such file or folder</source>
        <translation>%1 está fixado, mas o índice não tem esse arquivo ou pasta</translation>
    </message>
    <message>
        <source>%1 is pinned, but does not fit whole</source>
        <translation>%1 está fixado, mas não cabe inteiro</translation>
    </message>
    <message>
        <source>%1 changed while it was being read, and is left out</source>
        <translation>%1 mudou durante a leitura e ficou de fora</translation>
    </message>
    <message>
        <source>Names %1.</source>
        <translation>Cita %1.</translation>
    </message>
    <message>
        <source>Supersedes %1, which bears on the task.</source>
        <translation>Substitui %1, que tem relação com a tarefa.</translation>
    </message>
    <message>
        <source>the text of decision %1 does not fit</source>
        <translation>o texto da decisão %1 não cabe</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>need at least 2 commits for benchmarking, got %1</source>
        <translation>a comparação precisa de pelo menos 2 commits, mas há %1</translation>
    </message>
    <message>
        <source>Use the library, keys and folders kept here, not the project&apos;s</source>
        <translation>Usar a biblioteca, as chaves e as pastas guardadas aqui, e não as do projeto</translation>
    </message>
    <message>
        <source>Use the library of this server, or &quot;local&quot;</source>
        <translation>Usar a biblioteca deste servidor, ou &quot;local&quot;</translation>
    </message>
    <message>
        <source>Trust only the authority in this PEM file</source>
        <translation>Confiar somente na autoridade deste arquivo PEM</translation>
    </message>
    <message>
        <source>using the library at %1</source>
        <translation>usando a biblioteca em %1</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>The library is on this machine, in %1.</source>
        <translation>A biblioteca está nesta máquina, em %1.</translation>
    </message>
    <message>
        <source>The library is at %1.</source>
        <translation>A biblioteca está em %1.</translation>
    </message>
    <message>
        <source>Give its key to “cairn login”.</source>
        <translation>Informe a chave em “cairn login”.</translation>
    </message>
    <message>
        <source>It answers, at revision %1.</source>
        <translation>Ela responde, na revisão %1.</translation>
    </message>
    <message>
        <source>It answers, and accepts the key.</source>
        <translation>Ela responde e aceita a chave.</translation>
    </message>
    <message>
        <source>the library on this machine needs no key; name a server with --endpoint or “cairn endpoint set”</source>
        <translation>a biblioteca desta máquina não precisa de chave; indique um servidor com --endpoint ou “cairn endpoint set”</translation>
    </message>
    <message>
        <source>no key came on standard input</source>
        <translation>nenhuma chave chegou pela entrada padrão</translation>
    </message>
    <message>
        <source>The key for %1 is saved.</source>
        <translation>A chave de %1 foi salva.</translation>
    </message>
    <message>
        <source>The key for %1 is forgotten.</source>
        <translation>A chave de %1 foi esquecida.</translation>
    </message>
    <message>
        <source>Choose the server that holds the project&apos;s library</source>
        <translation>Escolher o servidor que guarda a biblioteca do projeto</translation>
    </message>
    <message>
        <source>Read and publish there from now on</source>
        <translation>Ler e publicar lá de agora em diante</translation>
    </message>
    <message>
        <source>Say where the library is, and whether it answers</source>
        <translation>Dizer onde a biblioteca está e se ela responde</translation>
    </message>
    <message>
        <source>Save the key for a library&apos;s server, read from standard input</source>
        <translation>Salvar a chave do servidor de uma biblioteca, lida da entrada padrão</translation>
    </message>
    <message>
        <source>Forget the key for a library&apos;s server</source>
        <translation>Esquecer a chave do servidor de uma biblioteca</translation>
    </message>
    <message>
        <source>read at revision %1</source>
        <translation>lido na revisão %1</translation>
    </message>
    <message>
        <source>this is not all: stopped by %1</source>
        <translation>há mais: interrompido por %1</translation>
    </message>
    <message>
        <source>nothing is published yet; see “cairn folders add”</source>
        <translation>nada foi publicado ainda; veja “cairn folders add”</translation>
    </message>
    <message numerus="yes">
        <source>%n operation(s)</source>
        <translation>
            <numerusform>%n operação</numerusform>
            <numerusform>%n operações</numerusform>
        </translation>
    </message>
    <message>
        <source>List, read and search the library</source>
        <translation>Listar, ler e buscar na biblioteca</translation>
    </message>
    <message>
        <source>List the revisions that can be pinned in this machine&apos;s library</source>
        <translation>Listar as revisões que podem ser fixadas na biblioteca desta máquina</translation>
    </message>
    <message>
        <source>First erase all but the newest</source>
        <translation>Antes, apagar todas menos a mais recente</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an expiry such as 2027-03-01, 2027-03-01T09:00:00Z, 12h or 90d</source>
        <translation>&quot;%1&quot; não é uma validade como 2027-03-01, 2027-03-01T09:00:00Z, 12h ou 90d</translation>
    </message>
    <message>
        <source>only in %1</source>
        <translation>somente em %1</translation>
    </message>
    <message>
        <source>revoked on %1</source>
        <translation>revogada em %1</translation>
    </message>
    <message>
        <source>expired on %1</source>
        <translation>expirou em %1</translation>
    </message>
    <message>
        <source>expires on %1</source>
        <translation>expira em %1</translation>
    </message>
    <message>
        <source>copy the key now; it is not shown again</source>
        <translation>copie a chave agora; ela não será mostrada de novo</translation>
    </message>
    <message>
        <source>The server has no keys. “cairn keys create” makes one.</source>
        <translation>O servidor não tem chaves. Use “cairn keys create” para criar uma.</translation>
    </message>
    <message>
        <source>A date or time, or a span such as 12h or 90d</source>
        <translation>Uma data, uma data e hora, ou um prazo como 12h ou 90d</translation>
    </message>
    <message>
        <source>Manage the keys that open this machine&apos;s server</source>
        <translation>Gerenciar as chaves de acesso ao servidor desta máquina</translation>
    </message>
    <message>
        <source>Make a key, and show it once</source>
        <translation>Criar uma chave e mostrá-la uma única vez</translation>
    </message>
    <message>
        <source>Who or what the key is for</source>
        <translation>Para quem ou para que é a chave</translation>
    </message>
    <message>
        <source>What it may do; may be repeated: %1</source>
        <translation>O que ela pode fazer; pode ser repetido: %1</translation>
    </message>
    <message>
        <source>Keep it to this part of the library; may be repeated</source>
        <translation>Limitá-la a esta parte da biblioteca; pode ser repetido</translation>
    </message>
    <message>
        <source>List the keys</source>
        <translation>Listar as chaves</translation>
    </message>
    <message>
        <source>Give a key a new secret, and end the old one at once</source>
        <translation>Dar um novo segredo a uma chave e invalidar o antigo na hora</translation>
    </message>
    <message>
        <source>End a key at once</source>
        <translation>Revogar uma chave na hora</translation>
    </message>
    <message>
        <source>if it is harmless: cairn folders allow %1</source>
        <translation>se for inofensivo: cairn folders allow %1</translation>
    </message>
    <message>
        <source>not skipped, so check %1, line %2: %3 (%4)</source>
        <translation>não fica de fora, então confira %1, linha %2: %3 (%4)</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Examinando</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) to publish at %1</source>
        <translation>
            <numerusform>%n arquivo a publicar em %1</numerusform>
            <numerusform>%n arquivos a publicar em %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Added &quot;%1&quot;. The running tracker will publish it.</source>
        <translation>&quot;%1&quot; foi adicionada. O sincronizador em execução vai publicá-la.</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot;. “cairn tracker sync” publishes it.</source>
        <translation>&quot;%1&quot; foi adicionada. Use “cairn tracker sync” para publicá-la.</translation>
    </message>
    <message>
        <source>incomplete scan, so removals wait: %1</source>
        <translation>varredura incompleta, por isso as remoções aguardam: %1</translation>
    </message>
    <message>
        <source>sync failed: %1</source>
        <translation>a sincronização falhou: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) published, at revision %1</source>
        <translation>
            <numerusform>%n arquivo publicado, na revisão %1</numerusform>
            <numerusform>%n arquivos publicados, na revisão %1</numerusform>
        </translation>
    </message>
    <message>
        <source>not synced yet</source>
        <translation>ainda não sincronizada</translation>
    </message>
    <message>
        <source>removed; its files leave the library at the next sync</source>
        <translation>removida; seus arquivos saem da biblioteca na próxima sincronização</translation>
    </message>
    <message>
        <source>last attempt: %1; last success: %2</source>
        <translation>última tentativa: %1; último sucesso: %2</translation>
    </message>
    <message>
        <source>No folder is tracked. “cairn folders add” adds one.</source>
        <translation>Nenhuma pasta é acompanhada. Use “cairn folders add” para adicionar uma.</translation>
    </message>
    <message>
        <source>added: %1, changed: %2, deleted: %3, skipped: %4</source>
        <translation>novos: %1, alterados: %2, excluídos: %3, de fora: %4</translation>
    </message>
    <message>
        <source>The tracker is running, as process %1.</source>
        <translation>O sincronizador está em execução, no processo %1.</translation>
    </message>
    <message>
        <source>The tracker is not running.</source>
        <translation>O sincronizador não está em execução.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be from %2 to %3</source>
        <translation>&quot;%1&quot; deve estar entre %2 e %3</translation>
    </message>
    <message>
        <source>the tracker did not start; --foreground shows why</source>
        <translation>o sincronizador não iniciou; --foreground mostra o motivo</translation>
    </message>
    <message>
        <source>the tracker is still submitting, and will stop after that</source>
        <translation>o sincronizador ainda está enviando e vai parar em seguida</translation>
    </message>
    <message>
        <source>What to call the folder; by default, its own name</source>
        <translation>Como chamar a pasta; por padrão, o próprio nome dela</translation>
    </message>
    <message>
        <source>Where it stands in the library; by default, local-files/NAME</source>
        <translation>Onde ela fica na biblioteca; por padrão, local-files/NOME</translation>
    </message>
    <message>
        <source>Leave out what this .gitignore pattern matches; may be repeated</source>
        <translation>Deixar de fora o que corresponder a este padrão de .gitignore; pode ser repetido</translation>
    </message>
    <message>
        <source>Choose the folders that are published to the library</source>
        <translation>Escolher as pastas publicadas na biblioteca</translation>
    </message>
    <message>
        <source>Track a folder, and show what will be left out</source>
        <translation>Acompanhar uma pasta e mostrar o que ficará de fora</translation>
    </message>
    <message>
        <source>Show what a folder would publish, and why not the rest</source>
        <translation>Mostrar o que uma pasta publicaria e por que o resto ficaria de fora</translation>
    </message>
    <message>
        <source>List the tracked folders and their health</source>
        <translation>Listar as pastas acompanhadas e a situação de cada uma</translation>
    </message>
    <message>
        <source>Stop publishing a folder</source>
        <translation>Deixar de publicar uma pasta</translation>
    </message>
    <message>
        <source>Let what looks like a secret be published</source>
        <translation>Permitir a publicação de algo que parece um segredo</translation>
    </message>
    <message>
        <source>Hold it back again</source>
        <translation>Voltar a bloqueá-lo</translation>
    </message>
    <message>
        <source>Publish the tracked folders, once or as they change</source>
        <translation>Publicar as pastas acompanhadas, uma vez ou a cada mudança</translation>
    </message>
    <message>
        <source>Publish what has changed, now</source>
        <translation>Publicar agora o que mudou</translation>
    </message>
    <message>
        <source>Keep publishing changes, in the background</source>
        <translation>Continuar publicando as mudanças, em segundo plano</translation>
    </message>
    <message>
        <source>The pause between two scans</source>
        <translation>A pausa entre duas varreduras</translation>
    </message>
    <message>
        <source>Stay in this terminal until interrupted</source>
        <translation>Ficar neste terminal até ser interrompido</translation>
    </message>
    <message>
        <source>Say whether the tracker runs, and how each folder fares</source>
        <translation>Dizer se o sincronizador está em execução e como está cada pasta</translation>
    </message>
    <message>
        <source>Stop the tracker</source>
        <translation>Parar o sincronizador</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Cairn</source>
        <translation>%1 foi gravado por uma versão mais nova do Cairn</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder in the library</source>
        <translation>&quot;%1&quot; é uma pasta na biblioteca</translation>
    </message>
    <message>
        <source>another file is already at &quot;%1&quot;</source>
        <translation>já há outro arquivo em &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be moved: it is not stored with the expected hash</source>
        <translation>não é possível mover &quot;%1&quot;: não está armazenado com o hash esperado</translation>
    </message>
    <message>
        <source>the earlier parts of this submission are missing; send it again</source>
        <translation>faltam as partes anteriores deste envio; envie-o de novo</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer version of Cairn</source>
        <translation>%1 está danificado ou é de uma versão mais nova do Cairn</translation>
    </message>
    <message>
        <source>an endpoint&apos;s address takes no user, password or query; give the key to “cairn login”</source>
        <translation>o endereço de um servidor não leva usuário, senha nem parâmetros; informe a chave em “cairn login”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address such as https://host:8765</source>
        <translation>&quot;%1&quot; não é um endereço como https://servidor:8765</translation>
    </message>
    <message>
        <source>a key would cross the network in the clear; use https for %1</source>
        <translation>a chave passaria pela rede sem criptografia; use https para %1</translation>
    </message>
    <message>
        <source>no key is saved for %1</source>
        <translation>não há chave salva para %1</translation>
    </message>
    <message>
        <source>the glob &quot;%1&quot; has an empty part</source>
        <translation>o padrão &quot;%1&quot; tem uma parte vazia</translation>
    </message>
    <message>
        <source>in the glob &quot;%1&quot;, ** must stand alone between slashes</source>
        <translation>no padrão &quot;%1&quot;, ** deve ficar sozinho entre barras</translation>
    </message>
    <message>
        <source>the glob &quot;%1&quot; leaves a [ open</source>
        <translation>o padrão &quot;%1&quot; deixa um [ aberto</translation>
    </message>
    <message>
        <source>the glob &quot;%1&quot; has a range that runs backwards</source>
        <translation>o padrão &quot;%1&quot; tem um intervalo invertido</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside this key&apos;s prefixes (%2)</source>
        <translation>&quot;%1&quot; está fora dos prefixos desta chave (%2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a scope; choose from %2</source>
        <translation>&quot;%1&quot; não é um escopo; escolha entre %2</translation>
    </message>
    <message>
        <source>this key lacks the scope &quot;%1&quot;</source>
        <translation>esta chave não tem o escopo &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a key that submits needs a prefix</source>
        <translation>uma chave que publica precisa de um prefixo</translation>
    </message>
    <message>
        <source>the cursor belongs to another search</source>
        <translation>o cursor pertence a outra busca</translation>
    </message>
    <message>
        <source>there is no key &quot;%1&quot;</source>
        <translation>não existe a chave &quot;%1&quot;</translation>
    </message>
    <message>
        <source>several keys are called &quot;%1&quot;; give the id</source>
        <translation>há várias chaves chamadas &quot;%1&quot;; informe o id</translation>
    </message>
    <message>
        <source>a key needs a name of one line, up to %1 characters</source>
        <translation>uma chave precisa de um nome de uma linha, com até %1 caracteres</translation>
    </message>
    <message>
        <source>a key needs at least one scope: %1</source>
        <translation>uma chave precisa de pelo menos um escopo: %1</translation>
    </message>
    <message>
        <source>&quot;admin&quot; allows everything, so it takes no other scope and no prefix</source>
        <translation>&quot;admin&quot; permite tudo, por isso não aceita outro escopo nem prefixo</translation>
    </message>
    <message>
        <source>prefixes limit only the scopes &quot;read&quot; and &quot;submit&quot;</source>
        <translation>os prefixos limitam apenas os escopos &quot;read&quot; e &quot;submit&quot;</translation>
    </message>
    <message>
        <source>a key takes at most %1 prefixes</source>
        <translation>uma chave aceita no máximo %1 prefixos</translation>
    </message>
    <message>
        <source>the key&apos;s expiry must lie in the future</source>
        <translation>a validade da chave deve terminar no futuro</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; already writes to &quot;%2&quot;; writers may not overlap</source>
        <translation>a chave &quot;%1&quot; já publica em &quot;%2&quot;; os prefixos de quem publica não podem se sobrepor</translation>
    </message>
    <message>
        <source>a revoked key cannot be rotated</source>
        <translation>uma chave revogada não pode ser renovada</translation>
    </message>
    <message>
        <source>the key is not valid</source>
        <translation>a chave não é válida</translation>
    </message>
    <message>
        <source>the key has been revoked</source>
        <translation>a chave foi revogada</translation>
    </message>
    <message>
        <source>the key has expired</source>
        <translation>a chave expirou</translation>
    </message>
    <message>
        <source>the pattern is not a regular expression that grep takes: %1</source>
        <translation>o padrão não é uma expressão regular aceita pelo grep: %1</translation>
    </message>
    <message>
        <source>a pattern cannot match across lines</source>
        <translation>um padrão não pode abranger mais de uma linha</translation>
    </message>
    <message>
        <source>The folder; the top if left out</source>
        <translation>A pasta; se omitida, a raiz</translation>
    </message>
    <message>
        <source>The file&apos;s full path</source>
        <translation>O caminho completo do arquivo</translation>
    </message>
    <message>
        <source>Only this folder or file</source>
        <translation>Somente esta pasta ou este arquivo</translation>
    </message>
    <message>
        <source>The most items to return</source>
        <translation>O máximo de itens a retornar</translation>
    </message>
    <message>
        <source>Read this revision, named by an earlier result, instead of the newest</source>
        <translation>Ler esta revisão, indicada por um resultado anterior, em vez da mais recente</translation>
    </message>
    <message>
        <source>List a folder of the library</source>
        <translation>Listar uma pasta da biblioteca</translation>
    </message>
    <message>
        <source>List everything below a folder of the library</source>
        <translation>Listar tudo o que há dentro de uma pasta da biblioteca</translation>
    </message>
    <message>
        <source>How many levels to list; 1 is the direct children</source>
        <translation>Quantos níveis listar; 1 é só o conteúdo direto</translation>
    </message>
    <message>
        <source>Find files of the library by name</source>
        <translation>Encontrar arquivos da biblioteca pelo nome</translation>
    </message>
    <message>
        <source>A glob for the full path, such as **/*.md</source>
        <translation>Um padrão glob para o caminho completo, como **/*.md</translation>
    </message>
    <message>
        <source>Describe a file of the library</source>
        <translation>Descrever um arquivo da biblioteca</translation>
    </message>
    <message>
        <source>Read a file of the library</source>
        <translation>Ler um arquivo da biblioteca</translation>
    </message>
    <message>
        <source>The most bytes to return</source>
        <translation>O máximo de bytes a retornar</translation>
    </message>
    <message>
        <source>Read some lines of a file of the library</source>
        <translation>Ler algumas linhas de um arquivo da biblioteca</translation>
    </message>
    <message>
        <source>The first line, counted from 1</source>
        <translation>A primeira linha, contando a partir de 1</translation>
    </message>
    <message>
        <source>The last line</source>
        <translation>A última linha</translation>
    </message>
    <message>
        <source>Search the text of the library</source>
        <translation>Buscar no texto da biblioteca</translation>
    </message>
    <message>
        <source>A regular expression as in ripgrep; (?i) ignores case</source>
        <translation>Uma expressão regular como no ripgrep; (?i) ignora maiúsculas e minúsculas</translation>
    </message>
    <message>
        <source>After this long, return what has been found</source>
        <translation>Depois desse tempo, retornar o que foi encontrado</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text</source>
        <translation>&quot;%1&quot; deve ser texto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is required</source>
        <translation>&quot;%1&quot; é obrigatório</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is longer than %2 bytes</source>
        <translation>&quot;%1&quot; tem mais de %2 bytes</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number</source>
        <translation>&quot;%1&quot; deve ser um número inteiro</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be at least %2</source>
        <translation>&quot;%1&quot; deve ser pelo menos %2</translation>
    </message>
    <message>
        <source>%1 takes no argument &quot;%2&quot;</source>
        <translation>%1 não aceita o argumento &quot;%2&quot;</translation>
    </message>
    <message>
        <source>a path is longer than %1 bytes</source>
        <translation>um caminho tem mais de %1 bytes</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; holds a control character</source>
        <translation>o caminho &quot;%1&quot; contém um caractere de controle</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; must be relative, with no / at its start or end</source>
        <translation>o caminho &quot;%1&quot; deve ser relativo, sem / no início nem no fim</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; has a part that is empty, &quot;.&quot; or &quot;..&quot;</source>
        <translation>o caminho &quot;%1&quot; tem uma parte vazia, &quot;.&quot; ou &quot;..&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; no longer matches its hash; publish it again</source>
        <translation>&quot;%1&quot; não corresponde mais ao seu hash; publique-o de novo</translation>
    </message>
    <message>
        <source>the last line comes before the first</source>
        <translation>a última linha vem antes da primeira</translation>
    </message>
    <message>
        <source>there is no key for %1; give one to “cairn login”</source>
        <translation>não há chave para %1; informe uma em “cairn login”</translation>
    </message>
    <message>
        <source>%1 holds no PEM certificate</source>
        <translation>%1 não contém um certificado PEM</translation>
    </message>
    <message>
        <source>the server&apos;s answer</source>
        <translation>a resposta do servidor</translation>
    </message>
    <message>
        <source>%1 redirects elsewhere, and a key is never sent on; set the final address</source>
        <translation>%1 redireciona para outro lugar, e a chave nunca é repassada; configure o endereço final</translation>
    </message>
    <message>
        <source>no trusted connection to %1: %2; a private authority&apos;s certificate goes in --ca-file</source>
        <translation>sem conexão confiável com %1: %2; informe o certificado de uma autoridade própria em --ca-file</translation>
    </message>
    <message>
        <source>the store at %1 is unavailable: %2</source>
        <translation>a biblioteca em %1 está indisponível: %2</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>não respondeu a tempo</translation>
    </message>
    <message>
        <source>%1 does not answer as a library does</source>
        <translation>%1 não responde como uma biblioteca</translation>
    </message>
    <message>
        <source>the store is damaged</source>
        <translation>a biblioteca está danificada</translation>
    </message>
    <message>
        <source>the store is unavailable</source>
        <translation>a biblioteca está indisponível</translation>
    </message>
    <message>
        <source>the server answered with the status %1</source>
        <translation>o servidor respondeu com o status %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2</source>
        <translation>&quot;%1&quot; deve ser um destes: %2</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text</source>
        <translation>%1 não é texto em UTF-8</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not below the submission&apos;s prefix &quot;%2&quot;</source>
        <translation>&quot;%1&quot; não está dentro do prefixo do envio, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;expected_content_hash&quot; must be sha256: and 64 hex digits</source>
        <translation>&quot;expected_content_hash&quot; deve ser sha256: seguido de 64 dígitos hexadecimais</translation>
    </message>
    <message>
        <source>a submission takes at most %1 operations</source>
        <translation>um envio aceita no máximo %1 operações</translation>
    </message>
    <message>
        <source>a submission takes at most %1 parts</source>
        <translation>um envio aceita no máximo %1 partes</translation>
    </message>
    <message>
        <source>the store did not apply the submission: %1</source>
        <translation>o servidor não aplicou o envio: %1</translation>
    </message>
    <message>
        <source>unknown field &quot;%1&quot;</source>
        <translation>campo desconhecido &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a number is expected</source>
        <translation>era esperado um número</translation>
    </message>
    <message>
        <source>a file takes at most %1 warnings</source>
        <translation>um arquivo aceita no máximo %1 avisos</translation>
    </message>
    <message>
        <source>the submission</source>
        <translation>o envio</translation>
    </message>
    <message>
        <source>text follows the submission</source>
        <translation>há texto depois do envio</translation>
    </message>
    <message>
        <source>the folder holds more than %1 files; exclude some</source>
        <translation>a pasta tem mais de %1 arquivos; deixe alguns de fora</translation>
    </message>
    <message>
        <source>%1 is not there</source>
        <translation>%1 não está lá</translation>
    </message>
    <message>
        <source>no tracked folder is called &quot;%1&quot;</source>
        <translation>nenhuma pasta acompanhada se chama &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a folder cannot be called &quot;%1&quot;; choose another name</source>
        <translation>uma pasta não pode se chamar &quot;%1&quot;; escolha outro nome</translation>
    </message>
    <message>
        <source>the removed folder &quot;%1&quot; holds &quot;%2&quot; until the next sync</source>
        <translation>a pasta removida &quot;%1&quot; ocupa &quot;%2&quot; até a próxima sincronização</translation>
    </message>
    <message>
        <source>the folder &quot;%1&quot; is already tracked, at &quot;%2&quot;</source>
        <translation>a pasta &quot;%1&quot; já é acompanhada, em &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the store does not say which files it holds</source>
        <translation>o servidor não informa quais arquivos guarda</translation>
    </message>
    <message>
        <source>its name starts with a dot</source>
        <translation>o nome começa com um ponto</translation>
    </message>
    <message>
        <source>ignored by %1</source>
        <translation>ignorado por %1</translation>
    </message>
    <message>
        <source>links are not followed</source>
        <translation>links não são seguidos</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>não é um arquivo comum</translation>
    </message>
    <message>
        <source>the library cannot hold its name</source>
        <translation>a biblioteca não aceita esse nome</translation>
    </message>
    <message>
        <source>larger than %1 MB</source>
        <translation>maior que %1 MB</translation>
    </message>
    <message>
        <source>not UTF-8 text</source>
        <translation>não é texto em UTF-8</translation>
    </message>
    <message>
        <source>line %1 holds a secret: %2</source>
        <translation>a linha %1 contém um segredo: %2</translation>
    </message>
    <message>
        <source>this version of Cairn cannot read a source of the kind &quot;%1&quot;</source>
        <translation>esta versão do Cairn não lê fontes do tipo &quot;%1&quot;</translation>
    </message>
    <message>
        <source>cannot make a lock file in %1</source>
        <translation>não foi possível criar um arquivo de trava em %1</translation>
    </message>
    <message>
        <source>the tracker is already running</source>
        <translation>o sincronizador já está em execução</translation>
    </message>
    <message>
        <source>there is no revision %1; the newest is %2</source>
        <translation>não existe a revisão %1; a mais recente é a %2</translation>
    </message>
    <message>
        <source>revision %1 is no longer kept; the oldest is %2 and the newest %3</source>
        <translation>a revisão %1 não está mais guardada; a mais antiga é a %2 e a mais recente, a %3</translation>
    </message>
    <message>
        <source>the library has no file &quot;%1&quot;</source>
        <translation>a biblioteca não tem o arquivo &quot;%1&quot;</translation>
    </message>
    <message>
        <source>see them with --list, then pick with --conversation, --title or --all</source>
        <translation>veja-as com --list e escolha com --conversation, --title ou --all</translation>
    </message>
    <message>
        <source>paste the chat, then press Ctrl+D (on Windows, Ctrl+Z and Enter)</source>
        <translation>cole a conversa e pressione Ctrl+D (no Windows, Ctrl+Z e Enter)</translation>
    </message>
    <message>
        <source>only files that are imported can be followed</source>
        <translation>só é possível acompanhar arquivos que são importados</translation>
    </message>
    <message>
        <source>name the export to list or pick from</source>
        <translation>indique a exportação a listar ou da qual escolher</translation>
    </message>
    <message>
        <source>With no path, finds this project&apos;s Claude Code, Codex, Gemini CLI, Cursor and Aider transcripts.
A path can also be a ChatGPT or Claude.ai export, a list of messages, OpenTelemetry traces
or a chat&apos;s text; - is standard input. Creates the store if there is none.</source>
        <translation>Sem caminho, encontra as transcrições do Claude Code, Codex, Gemini CLI, Cursor e Aider deste projeto.
Um caminho também pode ser uma exportação do ChatGPT ou do Claude.ai, uma lista de mensagens, traces do
OpenTelemetry ou o texto de uma conversa; - é a entrada padrão. Cria o acervo se não houver um.</translation>
    </message>
    <message>
        <source>List the conversations of an export, and import nothing</source>
        <translation>Lista as conversas de uma exportação, sem importar nada</translation>
    </message>
    <message>
        <source>Pick the conversation whose id starts so; can be repeated</source>
        <translation>Escolhe a conversa cujo id começa assim; pode ser repetida</translation>
    </message>
    <message>
        <source>Pick the conversations whose title has all these words</source>
        <translation>Escolhe as conversas cujo título tem todas estas palavras</translation>
    </message>
    <message>
        <source>Pick every conversation of an export</source>
        <translation>Escolhe todas as conversas de uma exportação</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lendo</translation>
    </message>
    <message>
        <source>found no ChatGPT or Claude.ai conversation</source>
        <translation>nenhuma conversa do ChatGPT ou do Claude.ai foi encontrada</translation>
    </message>
    <message>
        <source>no conversation matches</source>
        <translation>nenhuma conversa corresponde</translation>
    </message>
    <message>
        <source>Aider records no file reads, command output or time zone: times may show up to a day early. Token counts are rounded.</source>
        <translation>O Aider não registra leituras de arquivos, saída de comandos nem fuso horário: os horários exibidos podem ser até um dia anteriores aos reais. As contagens de tokens são arredondadas.</translation>
    </message>
    <message>
        <source>A ChatGPT export records no changes to the project&apos;s files. Images and attachments are not imported.</source>
        <translation>Uma exportação do ChatGPT não registra alterações nos arquivos do projeto. Imagens e anexos não são importados.</translation>
    </message>
    <message>
        <source>Copied text records no model, times, tool calls or file changes.</source>
        <translation>Texto copiado não registra modelo, horários, chamadas de ferramenta nem alterações em arquivos.</translation>
    </message>
    <message>
        <source>A Claude.ai export seldom records the model. The files that it writes lie in a remote sandbox, not in the project.</source>
        <translation>Uma exportação do Claude.ai raramente registra o modelo. Os arquivos que ele escreve ficam em um ambiente remoto, não no projeto.</translation>
    </message>
    <message>
        <source>it is an export of several conversations, and none was picked</source>
        <translation>é uma exportação com várias conversas, e nenhuma foi escolhida</translation>
    </message>
    <message>
        <source>the export has no conversation with messages</source>
        <translation>a exportação não tem nenhuma conversa com mensagens</translation>
    </message>
    <message>
        <source>Cursor records no tool results, model or folder, so each edit is only what was asked for.</source>
        <translation>O Cursor não registra resultados de ferramentas, modelo nem pasta; cada edição é apenas o que foi pedido.</translation>
    </message>
    <message>
        <source>the folder cannot be read</source>
        <translation>não foi possível ler a pasta</translation>
    </message>
    <message>
        <source>the zip archive cannot be read: %1</source>
        <translation>não foi possível ler o arquivo zip: %1</translation>
    </message>
    <message>
        <source>the zip archive has no conversations.json; unpack it first</source>
        <translation>o arquivo zip não contém conversations.json; descompacte-o primeiro</translation>
    </message>
    <message>
        <source>it has no whole record; its JSON is cut short or not valid</source>
        <translation>não há nenhum registro inteiro; o JSON está cortado ou não é válido</translation>
    </message>
    <message>
        <source>it is not a transcript in a known format, nor a chat with lines like &quot;User:&quot; and &quot;Assistant:&quot;</source>
        <translation>não é uma transcrição em formato conhecido, nem uma conversa com linhas como &quot;Usuário:&quot; e &quot;Assistente:&quot;</translation>
    </message>
    <message>
        <source>Gemini CLI records no system prompt, branch or commit.</source>
        <translation>O Gemini CLI não registra prompt de sistema, branch nem commit.</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) cut short or not valid JSON</source>
        <translation>
            <numerusform>%n registro está cortado ou não é JSON válido</numerusform>
            <numerusform>%n registros estão cortados ou não são JSON válido</numerusform>
        </translation>
    </message>
    <message>
        <source>it has a record of more than %1 MiB</source>
        <translation>há um registro com mais de %1 MiB</translation>
    </message>
    <message>
        <source>A list of messages records no folder or commit, and seldom times. File changes are told from the tools&apos; names.</source>
        <translation>Uma lista de mensagens não registra pasta nem commit, e raramente horários. As alterações em arquivos são deduzidas dos nomes das ferramentas.</translation>
    </message>
    <message>
        <source>Traces record no folder or commit, and texts only if the application chose to. File changes are told from the tools&apos; names.</source>
        <translation>Os traces não registram pasta nem commit, e só trazem textos se o aplicativo optou por isso. As alterações em arquivos são deduzidas dos nomes das ferramentas.</translation>
    </message>
    <message>
        <source>it has more than %1 MiB of spans</source>
        <translation>há mais de %1 MiB de spans</translation>
    </message>
    <message>
        <source>none of its spans has a gen_ai attribute</source>
        <translation>nenhum dos spans tem atributo gen_ai</translation>
    </message>
    <message>
        <source>there is no text to import</source>
        <translation>não há texto para importar</translation>
    </message>
    <message>
        <source>it may hold several conversations, so it cannot be read as one run</source>
        <translation>pode conter várias conversas, por isso não pode ser lido como uma só execução</translation>
    </message>
    <message>
        <source>it is one document of more than %1 MiB</source>
        <translation>é um único documento com mais de %1 MiB</translation>
    </message>
    <message>
        <source>%1 is not on that list</source>
        <translation>%1 não está nessa lista</translation>
    </message>
    <message>
        <source>there is no file or folder %1</source>
        <translation>não existe o arquivo ou a pasta %1</translation>
    </message>
    <message>
        <source>pinned    %1</source>
        <translation>fixado    %1</translation>
    </message>
    <message>
        <source>excluded  %1</source>
        <translation>excluído  %1</translation>
    </message>
    <message>
        <source>Nothing is pinned or excluded.</source>
        <translation>Nada está fixado nem excluído.</translation>
    </message>
    <message>
        <source>It then lists all that is pinned or excluded in this project.</source>
        <translation>Em seguida, lista tudo o que está fixado ou excluído neste projeto.</translation>
    </message>
    <message>
        <source>Take these paths off the list</source>
        <translation>Tira estes caminhos da lista</translation>
    </message>
    <message>
        <source>Put files or folders in every chat pack</source>
        <translation>Inclui arquivos ou pastas em todos os pacotes de conversa</translation>
    </message>
    <message>
        <source>Keep files or folders out of every chat pack</source>
        <translation>Mantém arquivos ou pastas fora de todos os pacotes de conversa</translation>
    </message>
    <message>
        <source>%1, %2 tokens (%3), revision %4</source>
        <translation>%1, %2 tokens (%3), revisão %4</translation>
    </message>
    <message>
        <source>that was part %1 of %2; &quot;%3&quot; gives the next</source>
        <translation>essa foi a parte %1 de %2; &quot;%3&quot; entrega a próxima</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Salvo como %1</translation>
    </message>
    <message>
        <source>Copied. Paste it into any chat, and type /handoff there when you are done.</source>
        <translation>Copiado. Cole em qualquer chat e digite /handoff lá quando terminar.</translation>
    </message>
    <message>
        <source>your last chat pack has no parts; make one with --part-tokens</source>
        <translation>seu último pacote de conversa não tem partes; crie um com --part-tokens</translation>
    </message>
    <message>
        <source>your last chat pack has parts 1 to %1</source>
        <translation>seu último pacote de conversa tem as partes 1 a %1</translation>
    </message>
    <message>
        <source>Copied part %1 of %2.</source>
        <translation>Parte %1 de %2 copiada.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2</source>
        <translation>--%1 não pode ser usado com --%2</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>Lendo o projeto</translation>
    </message>
    <message>
        <source>Copy the project&apos;s memory and the code for a task, for pasting into any chat</source>
        <translation>Copia a memória do projeto e o código de uma tarefa, para colar em qualquer conversa</translation>
    </message>
    <message>
        <source>Add the code that this task needs</source>
        <translation>Inclui o código de que esta tarefa precisa</translation>
    </message>
    <message>
        <source>The most tokens of the whole text (32000 if there is code)</source>
        <translation>O máximo de tokens do texto inteiro (32000 se houver código)</translation>
    </message>
    <message>
        <source>Leave out the signatures of nearby code</source>
        <translation>Deixa de fora as assinaturas do código próximo</translation>
    </message>
    <message>
        <source>Let tests be chosen too</source>
        <translation>Permite que testes também sejam escolhidos</translation>
    </message>
    <message>
        <source>Only what changed since your last chat pack</source>
        <translation>Só o que mudou desde seu último pacote de conversa</translation>
    </message>
    <message>
        <source>Split it into numbered parts of this size, and give the first</source>
        <translation>Divide em partes numeradas deste tamanho e entrega a primeira</translation>
    </message>
    <message>
        <source>Give this part of your last chat pack</source>
        <translation>Entrega esta parte do seu último pacote de conversa</translation>
    </message>
    <message>
        <source>Write it to a file instead of copying it</source>
        <translation>Grava em um arquivo em vez de copiar</translation>
    </message>
    <message numerus="yes">
        <source>Summary (%n run(s)):</source>
        <translation>
            <numerusform>Resumo (%n envio):</numerusform>
            <numerusform>Resumo (%n envios):</numerusform>
        </translation>
    </message>
    <message>
        <source>Baseline tokens</source>
        <translation>Tokens de referência</translation>
    </message>
    <message>
        <source>Tokens sent</source>
        <translation>Tokens enviados</translation>
    </message>
    <message>
        <source>Tokens saved</source>
        <translation>Tokens poupados</translation>
    </message>
    <message>
        <source>Average savings</source>
        <translation>Economia média</translation>
    </message>
    <message>
        <source>Best savings</source>
        <translation>Maior economia</translation>
    </message>
    <message>
        <source>Worst savings</source>
        <translation>Menor economia</translation>
    </message>
    <message>
        <source>Average cache hit rate</source>
        <translation>Acerto médio do cache</translation>
    </message>
    <message>
        <source>Average latency</source>
        <translation>Latência média</translation>
    </message>
    <message>
        <source>Baselines:</source>
        <translation>Referências:</translation>
    </message>
    <message>
        <source>Recent runs:</source>
        <translation>Envios recentes:</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referência</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>Economia</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of the records could not be read</source>
        <translation>
            <numerusform>não foi possível ler %n linha dos registros</numerusform>
            <numerusform>não foi possível ler %n linhas dos registros</numerusform>
        </translation>
    </message>
    <message>
        <source>Token Optimization Metrics</source>
        <translation>Métricas de otimização de tokens</translation>
    </message>
    <message>
        <source>No runs recorded yet.</source>
        <translation>Nenhum envio registrado ainda.</translation>
    </message>
    <message>
        <source>Show the tokens that your chat packs sent, against sending everything</source>
        <translation>Mostra os tokens enviados nos seus pacotes de conversa, comparados a enviar tudo</translation>
    </message>
    <message>
        <source>Count the newest N chat packs; 0 counts all</source>
        <translation>Considera os N pacotes de conversa mais recentes; 0 considera todos</translation>
    </message>
    <message>
        <source>%1 is not a file or folder inside the project</source>
        <translation>%1 não é um arquivo nem uma pasta dentro do projeto</translation>
    </message>
    <message>
        <source>the list of pinned and excluded files cannot be locked</source>
        <translation>não foi possível bloquear a lista de arquivos fixados e excluídos</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Estrutura</translation>
    </message>
    <message>
        <source>Signatures near the chosen code</source>
        <translation>Assinaturas próximas do código escolhido</translation>
    </message>
    <message>
        <source>lines that hold part of a private key are left out: %1</source>
        <translation>linhas com parte de uma chave privada ficam de fora: %1</translation>
    </message>
    <message>
        <source>Changed since the last chat pack</source>
        <translation>Mudou desde o último pacote de conversa</translation>
    </message>
    <message>
        <source>Already sent</source>
        <translation>Já enviado</translation>
    </message>
    <message>
        <source>the budget has no room for all of %1</source>
        <translation>o orçamento não comporta todo o conteúdo de %1</translation>
    </message>
    <message>
        <source>pinned, but missing, ignored or not text: %1</source>
        <translation>fixado, mas ausente, ignorado ou sem texto: %1</translation>
    </message>
    <message>
        <source>changed while the chat pack was made, and left out: %1</source>
        <translation>mudou durante a montagem do pacote de conversa e ficou de fora: %1</translation>
    </message>
    <message>
        <source>the memory leaves no room for code</source>
        <translation>a memória não deixa espaço para o código</translation>
    </message>
    <message>
        <source>%1 was removed</source>
        <translation>remoção de %1</translation>
    </message>
    <message>
        <source>%1 was edited</source>
        <translation>edição de %1</translation>
    </message>
    <message numerus="yes">
        <source>and %n more change(s)</source>
        <translation>
            <numerusform>e mais %n mudança</numerusform>
            <numerusform>e mais %n mudanças</numerusform>
        </translation>
    </message>
    <message>
        <source>This follows the chat pack that you already have, and holds only what is new to you. Where the two differ, this one is right.</source>
        <translation>Este pacote dá sequência ao que você já tem e traz só o que é novo para você. Onde os dois diferirem, vale este.</translation>
    </message>
    <message>
        <source>Nothing that you were shown has changed.</source>
        <translation>Nada do que você viu mudou.</translation>
    </message>
    <message>
        <source>Since then: %1.</source>
        <translation>Desde então: %1.</translation>
    </message>
    <message>
        <source>From now on, write %1 in the handoff.</source>
        <translation>De agora em diante, escreva %1 no repasse.</translation>
    </message>
    <message>
        <source>the task is now “%1”</source>
        <translation>a tarefa agora é “%1”</translation>
    </message>
    <message>
        <source>the next action is now “%1”</source>
        <translation>a próxima ação agora é “%1”</translation>
    </message>
    <message numerus="yes">
        <source>%n more thing(s) not to retry</source>
        <translation>
            <numerusform>mais %n coisa a não repetir</numerusform>
            <numerusform>mais %n coisas a não repetir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new fact(s)</source>
        <translation>
            <numerusform>%n fato novo</numerusform>
            <numerusform>%n fatos novos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more completed item(s)</source>
        <translation>
            <numerusform>mais %n item concluído</numerusform>
            <numerusform>mais %n itens concluídos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was added</source>
        <translation>inclusão de %1</translation>
    </message>
    <message>
        <source>%1 was superseded by %2</source>
        <translation>%1 foi substituída por %2</translation>
    </message>
    <message>
        <source>What changed is not known: no chat pack of that revision is kept here.</source>
        <translation>Não se sabe o que mudou: nenhum pacote de conversa dessa revisão está guardado aqui.</translation>
    </message>
    <message>
        <source>shortened to fit the budget: %1</source>
        <translation>encurtado para caber no orçamento: %1</translation>
    </message>
    <message>
        <source>left out to fit the budget: %1</source>
        <translation>deixado de fora para caber no orçamento: %1</translation>
    </message>
    <message>
        <source>Note on cuts</source>
        <translation>Nota sobre os cortes</translation>
    </message>
    <message>
        <source>the budget is too small: the shortest chat pack takes %L1 tokens</source>
        <translation>o orçamento é pequeno demais: o menor pacote de conversa ocupa %L1 tokens</translation>
    </message>
    <message>
        <source>the whole memory and every indexed file</source>
        <translation>a memória inteira e todos os arquivos indexados</translation>
    </message>
    <message>
        <source>the whole memory, for packs without code</source>
        <translation>a memória inteira, para pacotes sem código</translation>
    </message>
    <message>
        <source>whatever the writer of .ctx/telemetry/runs.jsonl chose</source>
        <translation>a escolhida por quem gravou .ctx/telemetry/runs.jsonl</translation>
    </message>
    <message>
        <source>Whole file</source>
        <translation>Arquivo inteiro</translation>
    </message>
    <message>
        <source>Lines %1</source>
        <translation>Linhas %1</translation>
    </message>
    <message>
        <source>Signatures only</source>
        <translation>Só assinaturas</translation>
    </message>
    <message>
        <source>Part %1 of %2, the last. Read all the parts as one text.</source>
        <translation>Parte %1 de %2, a última. Leia todas as partes como um só texto.</translation>
    </message>
    <message>
        <source>Part %1 of %2. Answer only “OK”, and wait for the next part.</source>
        <translation>Parte %1 de %2. Responda apenas “OK” e aguarde a próxima parte.</translation>
    </message>
    <message>
        <source>a task can have at most %L1 characters</source>
        <translation>uma tarefa pode ter no máximo %L1 caracteres</translation>
    </message>
    <message>
        <source>a budget must be between 1 and %L1 tokens</source>
        <translation>o orçamento deve ficar entre 1 e %L1 tokens</translation>
    </message>
    <message>
        <source>a part must have room for at least %L1 tokens</source>
        <translation>uma parte deve comportar pelo menos %L1 tokens</translation>
    </message>
    <message>
        <source>the code is left out: %1</source>
        <translation>o código fica de fora: %1</translation>
    </message>
    <message>
        <source>there is no earlier chat pack, so this one is whole</source>
        <translation>não há pacote de conversa anterior, então este vai inteiro</translation>
    </message>
    <message>
        <source>a newer Cairn wrote %1</source>
        <translation>%1 foi gravado por um Cairn mais novo</translation>
    </message>
    <message>
        <source>%1 is damaged; mend or delete it</source>
        <translation>%1 está danificado; corrija-o ou apague-o</translation>
    </message>
    <message>
        <source>It will not satisfy %1, which is left out</source>
        <translation>Não atenderá a %1, que fica de fora</translation>
    </message>
    <message>
        <source>The decision that would supersede it is left out, so it stays as it is</source>
        <translation>A decisão que a substituiria fica de fora, então ela continua como está</translation>
    </message>
    <message>
        <source>It inherits %1 from %2</source>
        <translation>Herda %1 de %2</translation>
    </message>
    <message>
        <source>Decided on %1</source>
        <translation>Decidida em %1</translation>
    </message>
    <message>
        <source>~ marks a line that was reformatted after the step wrote it.</source>
        <translation>~ marca uma linha que foi reformatada depois que o passo a escreveu.</translation>
    </message>
    <message>
        <source>The command needs a tool, a package, the network or a git repository, which the sandbox lacks.</source>
        <translation>O comando precisa de uma ferramenta, de uma dependência, da rede ou de um repositório git, que faltam no ambiente isolado.</translation>
    </message>
    <message>
        <source>approved, for the agent to apply</source>
        <translation>aprovada, para o agente aplicar</translation>
    </message>
    <message>
        <source>Nothing is waiting for review.</source>
        <translation>Nada aguarda revisão.</translation>
    </message>
    <message>
        <source>“%1” reviews a proposal.</source>
        <translation>“%1” revisa uma proposta.</translation>
    </message>
    <message>
        <source>“%1” reviews the anchors.</source>
        <translation>“%1” revisa as âncoras.</translation>
    </message>
    <message>
        <source>List the proposals and anchors that agents have left for review</source>
        <translation>Listar as propostas e âncoras que os agentes deixaram para revisão</translation>
    </message>
    <message>
        <source>Delete these first, without applying them</source>
        <translation>Excluir estas antes, sem aplicá-las</translation>
    </message>
    <message>
        <source>no anchors are waiting</source>
        <translation>não há âncoras aguardando</translation>
    </message>
    <message>
        <source>Let the agent apply these changes?</source>
        <translation>Deixar o agente aplicar estas alterações?</translation>
    </message>
    <message>
        <source>Approved. The agent can apply it until the memory changes.</source>
        <translation>Aprovada. O agente pode aplicá-la enquanto a memória não mudar.</translation>
    </message>
    <message>
        <source>--approve needs --proposal</source>
        <translation>--approve requer --proposal</translation>
    </message>
    <message>
        <source>Take this proposal from the inbox instead of a reply</source>
        <translation>Usar esta proposta da caixa de entrada em vez de uma resposta</translation>
    </message>
    <message>
        <source>Take the anchors in the inbox instead of a reply</source>
        <translation>Usar as âncoras da caixa de entrada em vez de uma resposta</translation>
    </message>
    <message>
        <source>Only approve the proposal, and leave applying it to the agent</source>
        <translation>Só aprovar a proposta e deixar que o agente a aplique</translation>
    </message>
    <message>
        <source>this is for an MCP client to start; it now waits for messages on standard input</source>
        <translation>este comando é para ser iniciado por um cliente MCP; agora ele aguarda mensagens na entrada padrão</translation>
    </message>
    <message>
        <source>a port is a number from 0 to 65535</source>
        <translation>uma porta é um número de 0 a 65535</translation>
    </message>
    <message>
        <source>Serving at %1 (MCP: %2). Press Ctrl+C to stop.</source>
        <translation>Servindo em %1 (MCP: %2). Pressione Ctrl+C para parar.</translation>
    </message>
    <message>
        <source>every request needs a key, and there is none yet; “cairn keys create” makes one</source>
        <translation>toda requisição precisa de uma chave, e ainda não há nenhuma; “cairn keys create” cria uma</translation>
    </message>
    <message>
        <source>--%1 does not go with --http</source>
        <translation>--%1 não pode ser usado com --http</translation>
    </message>
    <message>
        <source>--%1 needs --http</source>
        <translation>--%1 requer --http</translation>
    </message>
    <message>
        <source>Offer the project&apos;s memory, code, runs and library to agents</source>
        <translation>Oferecer aos agentes a memória, o código, as execuções e a biblioteca do projeto</translation>
    </message>
    <message>
        <source>Over HTTP every request needs a key, and --verbose logs each one.</source>
        <translation>Por HTTP, toda requisição precisa de uma chave, e --verbose registra cada uma.</translation>
    </message>
    <message>
        <source>Speak MCP on standard input and output (the default)</source>
        <translation>Falar MCP na entrada e na saída padrão (o padrão)</translation>
    </message>
    <message>
        <source>Serve MCP and the library&apos;s REST routes over HTTP</source>
        <translation>Servir MCP e as rotas REST da biblioteca por HTTP</translation>
    </message>
    <message>
        <source>Serve this project instead of the current one</source>
        <translation>Servir este projeto em vez do atual</translation>
    </message>
    <message>
        <source>Serve the library in this folder, and no project unless one is named</source>
        <translation>Servir a biblioteca desta pasta, sem projeto, a menos que um seja indicado</translation>
    </message>
    <message>
        <source>On standard input, offer only these: read, memory, code, runs</source>
        <translation>Na entrada padrão, oferecer só estes: read, memory, code, runs</translation>
    </message>
    <message>
        <source>Let agents apply their own proposals, with no review</source>
        <translation>Deixar os agentes aplicarem as próprias propostas, sem revisão</translation>
    </message>
    <message>
        <source>Listen on this IP address</source>
        <translation>Escutar neste endereço IP</translation>
    </message>
    <message>
        <source>Listen on this port; 0 takes a free one</source>
        <translation>Escutar nesta porta; 0 escolhe uma livre</translation>
    </message>
    <message>
        <source>Allow an address that other machines can reach</source>
        <translation>Permitir um endereço que outras máquinas alcancem</translation>
    </message>
    <message>
        <source>The TLS certificate, with its chain, in PEM</source>
        <translation>O certificado TLS, com a cadeia, em PEM</translation>
    </message>
    <message>
        <source>Its private key, in PEM</source>
        <translation>A chave privada dele, em PEM</translation>
    </message>
    <message>
        <source>Also answer to this host name</source>
        <translation>Atender também por este nome de host</translation>
    </message>
    <message>
        <source>%1 proposals are waiting already; a person must review some first</source>
        <translation>já há %1 propostas aguardando; uma pessoa precisa revisar algumas antes</translation>
    </message>
    <message>
        <source>no proposal %1 is waiting</source>
        <translation>não há proposta %1 aguardando</translation>
    </message>
    <message>
        <source>%1 was altered after it was proposed; dismiss it</source>
        <translation>%1 foi alterada depois de proposta; descarte-a</translation>
    </message>
    <message>
        <source>an anchor holds at most %L1 bytes; propose an update instead</source>
        <translation>uma âncora comporta no máximo %L1 bytes; proponha uma atualização</translation>
    </message>
    <message>
        <source>the anchor says nothing; give it a text, or an object with a title</source>
        <translation>a âncora não diz nada; informe um texto ou um objeto com título</translation>
    </message>
    <message>
        <source>too many anchors are waiting; a person must review some first</source>
        <translation>há âncoras demais aguardando; uma pessoa precisa revisar algumas antes</translation>
    </message>
    <message>
        <source>cannot read a PEM certificate from %1</source>
        <translation>não foi possível ler um certificado PEM de %1</translation>
    </message>
    <message>
        <source>%1 is not the unencrypted PEM key of the certificate %2</source>
        <translation>%1 não é a chave PEM, sem senha, do certificado %2</translation>
    </message>
    <message>
        <source>%1 is not an IP address</source>
        <translation>%1 não é um endereço IP</translation>
    </message>
    <message>
        <source>cannot listen on port %1 of %2: %3</source>
        <translation>não foi possível escutar na porta %1 de %2: %3</translation>
    </message>
    <message>
        <source>it is still in the inbox: %1</source>
        <translation>continua na caixa de entrada: %1</translation>
    </message>
    <message>
        <source>the inbox holds no %1</source>
        <translation>a caixa de entrada não contém %1</translation>
    </message>
    <message>
        <source>TLS needs both a certificate and its key</source>
        <translation>o TLS precisa do certificado e da chave dele</translation>
    </message>
    <message>
        <source>other users can read the TLS key %1; close it with “chmod 600”</source>
        <translation>outros usuários podem ler a chave TLS %1; proteja-a com “chmod 600”</translation>
    </message>
    <message>
        <source>other machines could reach %1, so it needs --allow-network, --tls-cert and --tls-key</source>
        <translation>outras máquinas poderiam alcançar %1, por isso são necessários --allow-network, --tls-cert e --tls-key</translation>
    </message>
    <message>
        <source>a server on the network needs a key first; “cairn keys create” makes one</source>
        <translation>um servidor na rede precisa antes de uma chave; “cairn keys create” cria uma</translation>
    </message>
    <message>
        <source>Commit      Cold (est)  Warm (est)       Saved     Pct</source>
        <extracomment>Keep the words aligned with the columns below them.</extracomment>
        <translation>Commit            Tudo    Alterado    Economia       %</translation>
    </message>
    <message>
        <source>Defines %1, which matching code uses.</source>
        <translation>Define %1, usado por código que corresponde à tarefa.</translation>
    </message>
    <message>
        <source>Uses code that matches the task.</source>
        <translation>Usa código que corresponde à tarefa.</translation>
    </message>
    <message>
        <source>Defines %1.</source>
        <translation>Define %1.</translation>
    </message>
    <message>
        <source>Its path has %1.</source>
        <translation>O caminho contém %1.</translation>
    </message>
    <message>
        <source>Its file was changed by a similar commit: %1</source>
        <translation>O arquivo foi alterado por um commit parecido: %1</translation>
    </message>
    <message>
        <source>Its file has uncommitted changes.</source>
        <translation>O arquivo tem alterações sem commit.</translation>
    </message>
    <message>
        <source>Its file has changed lately.</source>
        <translation>O arquivo mudou recentemente.</translation>
    </message>
    <message>
        <source>There was room for it.</source>
        <translation>Havia espaço para ele.</translation>
    </message>
    <message>
        <source>Pulling</source>
        <translation>Recebendo</translation>
    </message>
    <message numerus="yes">
        <source>--fetch would look for %n missing pack(s) on %1</source>
        <translation>
            <numerusform>--fetch procuraria %n pacote ausente em %1</numerusform>
            <numerusform>--fetch procuraria %n pacotes ausentes em %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetch %n missing pack(s) from %1?</source>
        <translation>
            <numerusform>Obter %n pacote ausente de %1?</numerusform>
            <numerusform>Obter %n pacotes ausentes de %1?</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring packs from a git remote or a bundle, checking every hash</source>
        <translation>Receber pacotes de um remoto git ou de um arquivo .cairn, conferindo cada hash</translation>
    </message>
    <message>
        <source>Without ids it brings all that the store lacks. A named pack that is here already is repaired. It exits with 1 if it refused any.</source>
        <translation>Sem ids, traz tudo o que falta no acervo. Um pacote indicado que já esteja aqui é reparado. Sai com 1 se recusar algum.</translation>
    </message>
    <message>
        <source>Choose the packs that the project&apos;s sidecars name</source>
        <translation>Escolher os pacotes que os atestados do projeto citam</translation>
    </message>
    <message>
        <source>Refuse a pack that brings more megabytes than this</source>
        <translation>Recusar um pacote que traga mais megabytes do que isto</translation>
    </message>
    <message>
        <source>choose what leaves: name packs, or give --attested or --all</source>
        <translation>escolha o que sai: indique pacotes, ou use --attested ou --all</translation>
    </message>
    <message>
        <source>allowed: %1, in %2 [%3]</source>
        <translation>permitido: %1, em %2 [%3]</translation>
    </message>
    <message>
        <source>check: %1, in %2 [%3]</source>
        <translation>confira: %1, em %2 [%3]</translation>
    </message>
    <message>
        <source>BLOCKS: %1, in %2 [%3]</source>
        <translation>BLOQUEIA: %1, em %2 [%3]</translation>
    </message>
    <message>
        <source>To %1:</source>
        <translation>Para %1:</translation>
    </message>
    <message>
        <source>redacted from %1</source>
        <translation>expurgado de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s), %1: every prompt, command, output and file text in them.</source>
        <translation>
            <numerusform>%n pacote, %1: todos os prompts, comandos, saídas e textos de arquivo que ele contém.</numerusform>
            <numerusform>%n pacotes, %1: todos os prompts, comandos, saídas e textos de arquivo que eles contêm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept transcripts go too.</source>
        <translation>As transcrições guardadas vão junto.</translation>
    </message>
    <message>
        <source>Kept transcripts stay here.</source>
        <translation>As transcrições guardadas ficam aqui.</translation>
    </message>
    <message>
        <source>&apos;cairn redact %1&apos; makes clean copies; --allow FINGERPRINT lets through a value that is no secret</source>
        <translation>&apos;cairn redact %1&apos; cria cópias limpas; --allow FINGERPRINT libera um valor que não é segredo</translation>
    </message>
    <message>
        <source>Looking for secrets</source>
        <translation>Procurando segredos</translation>
    </message>
    <message>
        <source>Send these?</source>
        <translation>Enviar?</translation>
    </message>
    <message>
        <source>Nothing new to send to %1.</source>
        <translation>Nada de novo para enviar a %1.</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>Nada foi enviado.</translation>
    </message>
    <message numerus="yes">
        <source>Sent %n pack(s).</source>
        <translation>
            <numerusform>%n pacote enviado.</numerusform>
            <numerusform>%n pacotes enviados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pushing</source>
        <translation>Enviando</translation>
    </message>
    <message>
        <source>a bundle&apos;s name must end in %1</source>
        <translation>o nome de um arquivo de pacotes deve terminar em %1</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Gravando</translation>
    </message>
    <message>
        <source>Choose every pack, or the copy that you redacted from it</source>
        <translation>Escolher todos os pacotes, ou as cópias que você expurgou deles</translation>
    </message>
    <message>
        <source>Also send the transcripts that were kept with them</source>
        <translation>Enviar também as transcrições guardadas com eles</translation>
    </message>
    <message>
        <source>Show what would leave, and send nothing</source>
        <translation>Mostrar o que sairia, sem enviar nada</translation>
    </message>
    <message>
        <source>Do not ask before sending</source>
        <translation>Não perguntar antes de enviar</translation>
    </message>
    <message>
        <source>Send chosen packs to a git remote</source>
        <translation>Enviar os pacotes escolhidos a um remoto git</translation>
    </message>
    <message>
        <source>The remote is a name or an address, and by default origin. No branch changes. It lists what will leave, and a likely secret blocks it.</source>
        <translation>O remoto é um nome ou um endereço; o padrão é origin. Nenhum branch muda. O que vai sair é listado, e um provável segredo bloqueia o envio.</translation>
    </message>
    <message>
        <source>Replace the remote&apos;s copies too</source>
        <translation>Substituir também as cópias do remoto</translation>
    </message>
    <message>
        <source>Write chosen packs to one file, which &apos;pull&apos; or the window opens</source>
        <translation>Gravar os pacotes escolhidos em um só arquivo, que &apos;pull&apos; ou a janela abre</translation>
    </message>
    <message>
        <source>%1 holds nothing to mask.</source>
        <translation>%1 não tem nada a mascarar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is a copy of %2 with %n secret(s) masked.</source>
        <translation>
            <numerusform>%1 é uma cópia de %2 com %n segredo mascarado.</numerusform>
            <numerusform>%1 é uma cópia de %2 com %n segredos mascarados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attested %n file(s) anew. Commit the sidecars.</source>
        <translation>
            <numerusform>%n arquivo foi atestado de novo. Faça commit do atestado.</numerusform>
            <numerusform>%n arquivos foram atestados de novo. Faça commit dos atestados.</numerusform>
        </translation>
    </message>
    <message>
        <source>sidecars still name %1; --attest moves them to the copy</source>
        <translation>há atestados que ainda citam %1; --attest os transfere para a cópia</translation>
    </message>
    <message>
        <source>Make a copy of a pack with its secrets masked</source>
        <translation>Criar uma cópia de um pacote com os segredos mascarados</translation>
    </message>
    <message>
        <source>The copy names its origin, which stays as it is. Files that held no secret verify against the copy.</source>
        <translation>A cópia cita a origem, que fica como está. Arquivos que não continham segredo são verificados com a cópia.</translation>
    </message>
    <message>
        <source>Move the sidecars that name the origin to the copy, signing yours again</source>
        <translation>Transferir para a cópia os atestados que citam a origem, assinando de novo os seus</translation>
    </message>
    <message>
        <source>Also mask what only looks like a password or secret</source>
        <translation>Mascarar também o que apenas parece senha ou segredo</translation>
    </message>
    <message>
        <source>the pack was sent without its kept transcript</source>
        <translation>o pacote foi enviado sem a transcrição guardada</translation>
    </message>
    <message>
        <source>First pull the packs that are missing from origin</source>
        <translation>Antes, receber de origin os pacotes ausentes</translation>
    </message>
    <message>
        <source>The same from another remote, or a bundle</source>
        <translation>O mesmo, de outro remoto ou de um arquivo de pacotes</translation>
    </message>
    <message>
        <source>%1 is not a bundle, or is cut short: %2</source>
        <translation>%1 não é um arquivo de pacotes, ou está incompleto: %2</translation>
    </message>
    <message>
        <source>the bundle is damaged at %1</source>
        <translation>o arquivo de pacotes está danificado em %1</translation>
    </message>
    <message>
        <source>the bundle %1 needs a newer version of Cairn</source>
        <translation>o arquivo de pacotes %1 exige uma versão mais nova do Cairn</translation>
    </message>
    <message>
        <source>%1 is not a bundle: it has no list of packs</source>
        <translation>%1 não é um arquivo de pacotes: falta a lista</translation>
    </message>
    <message>
        <source>more than %L1 packs are on offer</source>
        <translation>há mais de %L1 pacotes disponíveis</translation>
    </message>
    <message>
        <source>it was not signed with your key, so its signer must attest it again</source>
        <translation>não foi assinado com a sua chave, então o signatário precisa atestá-lo de novo</translation>
    </message>
    <message>
        <source>it holds a secret, so the redacted pack cannot bear it out</source>
        <translation>ele contém um segredo, então o pacote expurgado não pode comprová-lo</translation>
    </message>
    <message numerus="yes">
        <source>git made no progress for %n minute(s)</source>
        <translation>
            <numerusform>o git não avançou por %n minuto</numerusform>
            <numerusform>o git não avançou por %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>it needs a newer version of Cairn</source>
        <translation>ele exige uma versão mais nova do Cairn</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1</source>
        <translation>ele excede o limite de %1</translation>
    </message>
    <message>
        <source>its manifest does not match the hash that it is named by</source>
        <translation>o manifesto não confere com o hash que lhe dá nome</translation>
    </message>
    <message>
        <source>it is not 4 or more digits of a hash</source>
        <translation>não são 4 ou mais dígitos de um hash</translation>
    </message>
    <message>
        <source>no such pack is on offer</source>
        <translation>esse pacote não está disponível</translation>
    </message>
    <message>
        <source>more than one pack starts with that</source>
        <translation>mais de um pacote começa assim</translation>
    </message>
    <message>
        <source>it is not named as a pack is</source>
        <translation>o nome não é o de um pacote</translation>
    </message>
    <message>
        <source>refused %1: %2</source>
        <translation>%1 recusado: %2</translation>
    </message>
    <message>
        <source>No new packs.</source>
        <translation>Nenhum pacote novo.</translation>
    </message>
    <message numerus="yes">
        <source>Received %n pack(s).</source>
        <translation>
            <numerusform>%n pacote recebido.</numerusform>
            <numerusform>%n pacotes recebidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Completed or repaired %n pack(s).</source>
        <translation>
            <numerusform>%n pacote completado ou reparado.</numerusform>
            <numerusform>%n pacotes completados ou reparados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n forgotten pack(s).</source>
        <translation>
            <numerusform>%n pacote esquecido ficou de fora.</numerusform>
            <numerusform>%n pacotes esquecidos ficaram de fora.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Refused %n pack(s).</source>
        <translation>
            <numerusform>%n pacote recusado.</numerusform>
            <numerusform>%n pacotes recusados.</numerusform>
        </translation>
    </message>
    <message>
        <source>pack %1 holds details that this version cannot read</source>
        <translation>o pacote %1 contém detalhes que esta versão não consegue ler</translation>
    </message>
    <message>
        <source>the remote &quot;%1&quot; lies inside this project, which could run programs through it; give its path instead if you trust it</source>
        <translation>o remoto &quot;%1&quot; fica dentro deste projeto, que poderia executar programas por meio dele; se confia nele, informe o caminho</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a git remote of this project nor a repository&apos;s address</source>
        <translation>&quot;%1&quot; não é um remoto git deste projeto nem o endereço de um repositório</translation>
    </message>
    <message>
        <source>this project has no git remote; give a repository&apos;s address</source>
        <translation>este projeto não tem remoto git; informe o endereço de um repositório</translation>
    </message>
    <message>
        <source>%1 is not an address that is safe to use</source>
        <translation>%1 não é um endereço seguro de usar</translation>
    </message>
    <message>
        <source>the manifest</source>
        <translation>manifesto</translation>
    </message>
    <message>
        <source>the kept transcript</source>
        <translation>transcrição guardada</translation>
    </message>
    <message numerus="yes">
        <source>nothing was sent: %n pack(s) hold likely secrets</source>
        <translation>
            <numerusform>nada foi enviado: %n pacote contém prováveis segredos</numerusform>
            <numerusform>nada foi enviado: %n pacotes contêm prováveis segredos</numerusform>
        </translation>
    </message>
    <message>
        <source>git object %1 is of the wrong type</source>
        <translation>o objeto git %1 é do tipo errado</translation>
    </message>
    <message>
        <source>the pack says that it is a copy of %1 with secrets masked</source>
        <translation>o pacote declara ser uma cópia de %1 com os segredos mascarados</translation>
    </message>
    <message>
        <source>the transcript holds several conversations; choose one with --conversation</source>
        <translation>a transcrição contém várias conversas; escolha uma com --conversation</translation>
    </message>
    <message>
        <source>Read this stored pack or run</source>
        <translation>Ler este pacote ou esta execução do acervo</translation>
    </message>
    <message>
        <source>Of several in an export, the one with this id or these words in its title</source>
        <translation>Entre as várias de uma exportação, a que tem este id ou estas palavras no título</translation>
    </message>
    <message>
        <source>the transcript is empty</source>
        <translation>a transcrição está vazia</translation>
    </message>
    <message>
        <source>give only one of a file, --stdin and --pack</source>
        <translation>informe apenas um: um arquivo, --stdin ou --pack</translation>
    </message>
    <message numerus="yes">
        <source>About %1 tokens for %2, in %n request(s).</source>
        <translation>
            <numerusform>Cerca de %1 tokens para %2, em %n requisição.</numerusform>
            <numerusform>Cerca de %1 tokens para %2, em %n requisições.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing new: the memory already has the %n item(s) found.</source>
        <translation>
            <numerusform>Nada de novo: a memória já tem %n item encontrado.</numerusform>
            <numerusform>Nada de novo: a memória já tem os %n itens encontrados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was found to remember.</source>
        <translation>Nada foi encontrado para lembrar.</translation>
    </message>
    <message>
        <source>This run marks nothing for the memory. With --model, a model can read it.</source>
        <translation>Esta execução não marca nada para a memória. Com --model, um modelo pode lê-la.</translation>
    </message>
    <message>
        <source>--api-key and --show-request need --model</source>
        <translation>--api-key e --show-request exigem --model</translation>
    </message>
    <message>
        <source>Asking the model</source>
        <translation>Consultando o modelo</translation>
    </message>
    <message>
        <source>only part of the run was read: %1</source>
        <translation>só parte da execução foi lida: %1</translation>
    </message>
    <message>
        <source>Find what a chat or run has to teach, review it, and apply it</source>
        <translation>Encontrar o que uma conversa ou execução ensina, revisar e aplicar</translation>
    </message>
    <message>
        <source>Reads a transcript from the file, or else the clipboard. Without --model it takes only what is marked for the memory, and nothing leaves this machine.</source>
        <translation>Lê uma transcrição do arquivo ou, sem ele, da área de transferência. Sem --model, pega só o que está marcado para a memória, e nada sai desta máquina.</translation>
    </message>
    <message>
        <source>Read the transcript from standard input</source>
        <translation>Ler a transcrição da entrada padrão</translation>
    </message>
    <message>
        <source>Also ask this provider or model: claude, gpt-4o, ollama:qwen3</source>
        <translation>Consultar também este provedor ou modelo: claude, gpt-4o, ollama:qwen3</translation>
    </message>
    <message>
        <source>Use this key; other programs can see a command line</source>
        <translation>Usar esta chave; outros programas podem ver a linha de comando</translation>
    </message>
    <message>
        <source>Print what would be sent to the model, and send nothing</source>
        <translation>Imprimir o que seria enviado ao modelo, sem enviar nada</translation>
    </message>
    <message>
        <source>Apply it even if the memory changes meanwhile</source>
        <translation>Aplicar mesmo que a memória mude nesse meio-tempo</translation>
    </message>
    <message>
        <source>evidence</source>
        <translation>evidência</translation>
    </message>
    <message>
        <source>--also %1 takes it</source>
        <translation>--also %1 o inclui</translation>
    </message>
    <message>
        <source>Note: </source>
        <translation>Nota: </translation>
    </message>
    <message>
        <source>%1 of %2 usable tokens (%3)</source>
        <translation>%1 de %2 tokens utilizáveis (%3)</translation>
    </message>
    <message>
        <source>Anchors that await review: %1</source>
        <translation>Âncoras à espera de revisão: %1</translation>
    </message>
    <message>
        <source>--remove takes a model&apos;s name and nothing else</source>
        <translation>--remove recebe o nome de um modelo e nada mais</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>sua</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>embutida</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>suposta</translation>
    </message>
    <message>
        <source>Also show how full the latest chat&apos;s context is</source>
        <translation>Mostrar também quanto do contexto da última conversa está ocupado</translation>
    </message>
    <message>
        <source>Measure against this model&apos;s window</source>
        <translation>Medir em relação à janela deste modelo</translation>
    </message>
    <message>
        <source>Measure the chat in this file</source>
        <translation>Medir a conversa deste arquivo</translation>
    </message>
    <message>
        <source>Context of the run “%1”</source>
        <translation>Contexto da execução “%1”</translation>
    </message>
    <message>
        <source>Context of the chat that got the last chat pack</source>
        <translation>Contexto da conversa que recebeu o último pacote de conversa</translation>
    </message>
    <message>
        <source>No chat is known yet: send a chat pack, or import a run.</source>
        <translation>Ainda não há conversa conhecida: envie um pacote de conversa ou importe uma execução.</translation>
    </message>
    <message>
        <source>List how many tokens each model can hold, or set it for one</source>
        <translation>Listar quantos tokens cabem em cada modelo, ou definir isso para um deles</translation>
    </message>
    <message>
        <source>Remove your own entry for the model</source>
        <translation>Remover a sua própria entrada para o modelo</translation>
    </message>
    <message>
        <source>standard input is a terminal; pipe the text in, or name a file</source>
        <translation>a entrada padrão é um terminal; envie o texto por um pipe ou indique um arquivo</translation>
    </message>
    <message>
        <source>Also take these items, which start left out</source>
        <translation>Incluir também estes itens, que começam de fora</translation>
    </message>
    <message>
        <source>the run gives more than %L1 items</source>
        <translation>a execução rende mais de %L1 itens</translation>
    </message>
    <message>
        <source>the model&apos;s reply cannot be read: %1</source>
        <translation>não é possível ler a resposta do modelo: %1</translation>
    </message>
    <message>
        <source>Part %1 of %2 and those after it were not read: %3</source>
        <translation>A parte %1 de %2 e as seguintes não foram lidas: %3</translation>
    </message>
    <message>
        <source>Part %1 of %2 was not read: %3</source>
        <translation>A parte %1 de %2 não foi lida: %3</translation>
    </message>
    <message>
        <source>the transcript is stored in .ctx, which git now ignores; note that &quot;git clean -x&quot; deletes it</source>
        <translation>a transcrição fica em .ctx, que o git agora ignora; note que &quot;git clean -x&quot; a apaga</translation>
    </message>
    <message>
        <source>you have asked for this run to be forgotten</source>
        <translation>você pediu que esta execução fosse esquecida</translation>
    </message>
    <message>
        <source>the transcript was not stored: %1</source>
        <translation>a transcrição não foi guardada: %1</translation>
    </message>
    <message>
        <source>this run would take more than %1 requests; choose a model with a larger window</source>
        <translation>esta execução exigiria mais de %1 requisições; escolha um modelo com janela maior</translation>
    </message>
    <message>
        <source>the run holds no text to extract from</source>
        <translation>a execução não tem texto de onde extrair</translation>
    </message>
    <message>
        <source>the reply has more than %L1 anchors</source>
        <translation>a resposta tem mais de %L1 âncoras</translation>
    </message>
    <message>
        <source>The model gave no evidence</source>
        <translation>O modelo não deu evidência</translation>
    </message>
    <message>
        <source>The model quotes too little to check</source>
        <translation>O modelo cita pouco demais para conferir</translation>
    </message>
    <message>
        <source>The quoted words are not in the run</source>
        <translation>As palavras citadas não estão na execução</translation>
    </message>
    <message>
        <source>Unproven. %1</source>
        <translation>Sem comprovação. %1</translation>
    </message>
    <message>
        <source>It may repeat “%1”</source>
        <translation>Pode repetir “%1”</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidência</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>conectado</translation>
    </message>
    <message>
        <source>no client is called &quot;%1&quot;; “cairn connect” lists them</source>
        <translation>nenhum cliente se chama &quot;%1&quot;; “cairn connect” lista todos</translation>
    </message>
    <message>
        <source>Make this change? [y/N]</source>
        <translation>Fazer esta alteração? [s/N]</translation>
    </message>
    <message>
        <source>%1 needs no change.</source>
        <translation>%1 não precisa de alteração.</translation>
    </message>
    <message>
        <source>Done. Restart %1 for it to take effect.</source>
        <translation>Pronto. Reinicie o %1 para que passe a valer.</translation>
    </message>
    <message>
        <source>The earlier file is kept as %1.</source>
        <translation>O arquivo anterior foi guardado como %1.</translation>
    </message>
    <message>
        <source>The client reads its key from the variable %1.</source>
        <translation>O cliente lê a chave da variável %1.</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Nada foi gravado.</translation>
    </message>
    <message>
        <source>Add this project&apos;s server to an MCP client, showing the change first</source>
        <translation>Adiciona o servidor deste projeto a um cliente MCP, mostrando antes a alteração</translation>
    </message>
    <message>
        <source>With no client, it lists them. With --json it writes only if --yes is given.</source>
        <translation>Sem um cliente, lista todos. Com --json, só grava se --yes for informado.</translation>
    </message>
    <message>
        <source>Change the client&apos;s file in this project, not your own</source>
        <translation>Altera o arquivo do cliente neste projeto, e não o seu</translation>
    </message>
    <message>
        <source>Use the server at this address, instead of starting one on standard input</source>
        <translation>Usa o servidor neste endereço, em vez de iniciar um na entrada padrão</translation>
    </message>
    <message>
        <source>Take the entry out again</source>
        <translation>Remove a entrada</translation>
    </message>
    <message>
        <source>Do not ask</source>
        <translation>Não pergunta</translation>
    </message>
    <message>
        <source>the program cairn is not in %1</source>
        <translation>o programa cairn não está em %1</translation>
    </message>
    <message>
        <source>%1 can be connected on standard input only</source>
        <translation>%1 só pode ser conectado pela entrada padrão</translation>
    </message>
    <message>
        <source>%1 reads no settings from a project</source>
        <translation>%1 não lê configurações de um projeto</translation>
    </message>
    <message>
        <source>%1 is left as it is, since it cannot be edited safely: %2</source>
        <translation>%1 fica como está, pois não pode ser editado com segurança: %2</translation>
    </message>
    <message>
        <source>%1 has changed since it was read</source>
        <translation>%1 mudou desde que foi lido</translation>
    </message>
    <message>
        <source>more text follows the settings</source>
        <translation>há mais texto depois das configurações</translation>
    </message>
    <message>
        <source>its servers are not listed in a JSON object</source>
        <translation>seus servidores não estão listados em um objeto JSON</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>linha %1: %2</translation>
    </message>
    <message>
        <source>its servers are not each in a table of their own</source>
        <translation>seus servidores não estão cada um em sua própria tabela</translation>
    </message>
    <message>
        <source>%1, at commit %2</source>
        <translation>%1, no commit %2</translation>
    </message>
    <message>
        <source>Evidence, at revision %1:</source>
        <translation>Evidências, na revisão %1:</translation>
    </message>
    <message>
        <source>Citations, at revision %1:</source>
        <translation>Citações, na revisão %1:</translation>
    </message>
    <message numerus="yes">
        <source>Sending the question and %n passage(s) to %1.</source>
        <translation>
            <numerusform>Enviando a pergunta e %n trecho para %1.</numerusform>
            <numerusform>Enviando a pergunta e %n trechos para %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>some words are too common to search in full; --prefix narrows the search</source>
        <translation>algumas palavras são comuns demais para uma busca completa; --prefix restringe a busca</translation>
    </message>
    <message>
        <source>The library is empty. “cairn folders add” and “cairn tracker sync” fill it.</source>
        <translation>A biblioteca está vazia. “cairn folders add” e “cairn tracker sync” a preenchem.</translation>
    </message>
    <message>
        <source>Nothing in revision %1 has the words of this question.</source>
        <translation>Nada na revisão %1 tem as palavras desta pergunta.</translation>
    </message>
    <message>
        <source>nothing was sent anywhere; with --model, a model answers from this evidence</source>
        <translation>nada foi enviado; com --model, um modelo responde a partir destas evidências</translation>
    </message>
    <message>
        <source>Answer a question from the library, with checked citations</source>
        <translation>Responde a uma pergunta com base na biblioteca, com citações conferidas</translation>
    </message>
    <message>
        <source>Without --model it shows the evidence, and sends nothing. It exits with 3 if there is no evidence or the answer is partial.</source>
        <translation>Sem --model, mostra as evidências e não envia nada. Sai com 3 se não houver evidências ou se a resposta for parcial.</translation>
    </message>
    <message>
        <source>Have this provider or model answer from the evidence</source>
        <translation>Pede a este provedor ou modelo que responda a partir das evidências</translation>
    </message>
    <message>
        <source>Print what would be sent to a model, and send nothing</source>
        <translation>Mostra o que seria enviado a um modelo, sem enviar nada</translation>
    </message>
    <message>
        <source>Look only in this part of the library; may be repeated</source>
        <translation>Busca só nesta parte da biblioteca; pode ser repetida</translation>
    </message>
    <message>
        <source>Use this revision instead of the newest</source>
        <translation>Usa esta revisão em vez da mais recente</translation>
    </message>
    <message>
        <source>Print each passage of the evidence whole</source>
        <translation>Mostra por inteiro cada trecho das evidências</translation>
    </message>
    <message>
        <source>--ref, --path and --every need --git</source>
        <translation>--ref, --path e --every exigem --git</translation>
    </message>
    <message>
        <source>The argument is a git repository&apos;s address; publish what is committed there</source>
        <translation>O argumento é o endereço de um repositório git; publica o que está nos commits dele</translation>
    </message>
    <message>
        <source>With --git: follow this branch or tag, or stay at this commit (40 digits)</source>
        <translation>Com --git: acompanha este branch ou tag, ou fica neste commit (40 dígitos)</translation>
    </message>
    <message>
        <source>With --git: publish only this folder of the repository</source>
        <translation>Com --git: publica só esta pasta do repositório</translation>
    </message>
    <message>
        <source>With --git: how often a running tracker fetches</source>
        <translation>Com --git: de quanto em quanto tempo o rastreador em execução busca novidades</translation>
    </message>
    <message>
        <source>without --model, visitors can search and read, but get no answers</source>
        <translation>sem --model, os visitantes podem buscar e ler, mas não recebem respostas</translation>
    </message>
    <message>
        <source>visitors can search and read, but get no answers: %1</source>
        <translation>os visitantes podem buscar e ler, mas não recebem respostas: %1</translation>
    </message>
    <message>
        <source>visitors&apos; questions and their evidence go to %1, at most %2 times a day</source>
        <translation>as perguntas dos visitantes e suas evidências vão para %1, no máximo %2 vezes por dia</translation>
    </message>
    <message>
        <source>Also serve a web page where anyone, with no key, can read and ask the library</source>
        <translation>Serve também uma página em que qualquer pessoa, sem chave, pode ler a biblioteca e fazer perguntas</translation>
    </message>
    <message>
        <source>Let visitors read only this part of the library; may be repeated</source>
        <translation>Deixa os visitantes lerem só esta parte da biblioteca; pode ser repetida</translation>
    </message>
    <message>
        <source>The provider or model that answers visitors</source>
        <translation>O provedor ou modelo que responde aos visitantes</translation>
    </message>
    <message>
        <source>Offer visitors this question; up to three</source>
        <translation>Sugere esta pergunta aos visitantes; até três</translation>
    </message>
    <message>
        <source>Believe X-Forwarded-For from this IP address; may be repeated</source>
        <translation>Confia no X-Forwarded-For vindo deste endereço IP; pode ser repetida</translation>
    </message>
    <message>
        <source>anyone who reaches this server can read the whole library, with no key; --visitor-prefix limits that</source>
        <translation>quem alcançar este servidor pode ler a biblioteca inteira, sem chave; --visitor-prefix limita isso</translation>
    </message>
    <message>
        <source>anyone who reaches this server can read this part of the library, with no key: %1</source>
        <translation>quem alcançar este servidor pode ler esta parte da biblioteca, sem chave: %1</translation>
    </message>
    <message>
        <source>--%1 needs --assistant</source>
        <translation>--%1 exige --assistant</translation>
    </message>
    <message>
        <source>Every citation is within the evidence. Whether the lines bear it out is for you to judge.</source>
        <translation>Todas as citações estão nas evidências. Cabe a você julgar se as linhas sustentam a resposta.</translation>
    </message>
    <message>
        <source>Partial answer.</source>
        <translation>Resposta parcial.</translation>
    </message>
    <message>
        <source>It cites nothing.</source>
        <translation>Ela não cita nada.</translation>
    </message>
    <message numerus="yes">
        <source>%n citation(s) failed the check.</source>
        <translation>
            <numerusform>%n citação não passou na conferência.</numerusform>
            <numerusform>%n citações não passaram na conferência.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model did not finish: %1</source>
        <translation>O modelo não terminou: %1</translation>
    </message>
    <message>
        <source>the reply is too long</source>
        <translation>a resposta é longa demais</translation>
    </message>
    <message>
        <source>there is no evidence to answer from</source>
        <translation>não há evidências para responder</translation>
    </message>
    <message>
        <source>the model&apos;s reply is empty</source>
        <translation>a resposta do modelo está vazia</translation>
    </message>
    <message>
        <source>within the evidence</source>
        <translation>está nas evidências</translation>
    </message>
    <message>
        <source>these lines were not in the evidence</source>
        <translation>estas linhas não estavam nas evidências</translation>
    </message>
    <message>
        <source>the file&apos;s hash could not be confirmed afterwards</source>
        <translation>não foi possível confirmar o hash do arquivo depois</translation>
    </message>
    <message>
        <source>it names no file and lines</source>
        <translation>não indica arquivo e linhas</translation>
    </message>
    <message>
        <source>the question is empty</source>
        <translation>a pergunta está vazia</translation>
    </message>
    <message>
        <source>a question has at most %L1 characters</source>
        <translation>uma pergunta tem no máximo %L1 caracteres</translation>
    </message>
    <message>
        <source>the earlier conversation is too long</source>
        <translation>a conversa anterior é longa demais</translation>
    </message>
    <message>
        <source>the git program is not installed</source>
        <translation>o programa git não está instalado</translation>
    </message>
    <message>
        <source>readers see the address, so it cannot hold a name or password; use git&apos;s credential helper</source>
        <translation>os leitores veem o endereço, então ele não pode conter usuário nem senha; use o auxiliar de credenciais do git</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the address of a repository</source>
        <translation>&quot;%1&quot; não é o endereço de um repositório</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a branch, a tag or a commit</source>
        <translation>&quot;%1&quot; não é um branch, uma tag nem um commit</translation>
    </message>
    <message>
        <source>a repository is fetched at most once a minute</source>
        <translation>um repositório é buscado no máximo uma vez por minuto</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1, pinned at %2</source>
        <translation>%1, fixado em %2</translation>
    </message>
    <message>
        <source>%1, following %2 every %3 s</source>
        <translation>%1, acompanhando %2 a cada %3 s</translation>
    </message>
    <message>
        <source>commit %1 has no files in &quot;%2&quot;</source>
        <translation>o commit %1 não tem arquivos em &quot;%2&quot;</translation>
    </message>
    <message>
        <source>at most three questions can be suggested</source>
        <translation>é possível sugerir no máximo três perguntas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address</source>
        <translation>&quot;%1&quot; não é um endereço IP</translation>
    </message>
    <message>
        <source>name only one of a path, --pack and --commits</source>
        <translation>indique apenas um entre caminho, --pack e --commits</translation>
    </message>
    <message>
        <source>unknown format &quot;%1&quot;: use html, csv or json</source>
        <translation>formato desconhecido &quot;%1&quot;: use html, csv ou json</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>O relatório está em %1</translation>
    </message>
    <message>
        <source>%1: its sidecar was removed</source>
        <translation>%1: o atestado foi removido</translation>
    </message>
    <message>
        <source>Write an audit report on a folder, a pack or a range of commits</source>
        <translation>Grava um relatório de auditoria sobre uma pasta, um pacote ou um intervalo de commits</translation>
    </message>
    <message>
        <source>With no path, it covers the whole project. HTML goes to cairn-report.html, and CSV or JSON to standard output.</source>
        <translation>Sem caminho, cobre o projeto inteiro. O HTML vai para cairn-report.html; CSV e JSON, para a saída padrão.</translation>
    </message>
    <message>
        <source>Report on this pack or run</source>
        <translation>Faz o relatório deste pacote ou execução</translation>
    </message>
    <message>
        <source>Report on these commits, such as main..HEAD</source>
        <translation>Faz o relatório destes commits, como main..HEAD</translation>
    </message>
    <message>
        <source>Write to this file, or with - to standard output</source>
        <translation>Grava neste arquivo ou, com -, na saída padrão</translation>
    </message>
    <message>
        <source>html, csv or json; otherwise the file&apos;s name decides</source>
        <translation>html, csv ou json; sem isso, vale o nome do arquivo</translation>
    </message>
    <message>
        <source>Leave out prompts, titles, commands and diffs</source>
        <translation>Omite prompts, títulos, comandos e diferenças</translation>
    </message>
    <message>
        <source>Exit with 1 unless every attested file verifies</source>
        <translation>Termina com 1, a menos que todo arquivo atestado passe na verificação</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Conferindo</translation>
    </message>
    <message>
        <source>repaired</source>
        <comment>a fault</comment>
        <translation>reparado</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>defeito</translation>
    </message>
    <message>
        <source>Import the transcripts again with --force, take the packs --from a remote or bundle that has them, or give them up with &apos;cairn forget&apos;.</source>
        <translation>Importe as transcrições de novo com --force, receba os pacotes de um remoto ou arquivo .cairn com --from, ou desista deles com &apos;cairn forget&apos;.</translation>
    </message>
    <message>
        <source>&apos;cairn fsck --repair&apos; mends what it can.</source>
        <translation>&apos;cairn fsck --repair&apos; repara o que for possível.</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>remover</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>manter</translation>
    </message>
    <message>
        <source>continues this history</source>
        <translation>continua este histórico</translation>
    </message>
    <message>
        <source>It can be imported or pulled again.</source>
        <translation>Já pode ser importada ou recebida de novo.</translation>
    </message>
    <message>
        <source>Reading the store</source>
        <translation>Lendo o acervo</translation>
    </message>
    <message>
        <source>Forget for good? This cannot be undone.</source>
        <translation>Esquecer para sempre? Não é possível desfazer.</translation>
    </message>
    <message numerus="yes">
        <source>Forgot %n pack(s).</source>
        <translation>
            <numerusform>%n pacote esquecido.</numerusform>
            <numerusform>%n pacotes esquecidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean up?</source>
        <translation>Limpar?</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>Espaço liberado: %1.</translation>
    </message>
    <message>
        <source>Check every object, manifest and cache of the store</source>
        <translation>Confere cada objeto, manifesto e cache do acervo</translation>
    </message>
    <message>
        <source>It exits with 0 if the store is sound, and 1 if it has faults.</source>
        <translation>Termina com 0 se o acervo estiver íntegro e com 1 se tiver defeitos.</translation>
    </message>
    <message>
        <source>Make again what is damaged, from kept transcripts</source>
        <translation>Refaz o que está danificado, a partir das transcrições guardadas</translation>
    </message>
    <message>
        <source>Repair, and take the rest from this remote or bundle</source>
        <translation>Repara e busca o restante neste remoto ou arquivo de pacotes</translation>
    </message>
    <message>
        <source>Remove a run for good, and keep it from being imported again</source>
        <translation>Remove uma execução para sempre e impede que seja importada de novo</translation>
    </message>
    <message>
        <source>Name the run, or any of its packs. Its other packs, sub-agents, forks and drafts go too. It shows them and asks first.</source>
        <translation>Indique a execução ou um de seus pacotes. Seus outros pacotes, subagentes, bifurcações e rascunhos também saem. Antes, o comando os mostra e pede confirmação.</translation>
    </message>
    <message>
        <source>Let a forgotten run be imported or pulled again</source>
        <translation>Permite importar ou receber de novo uma execução esquecida</translation>
    </message>
    <message>
        <source>Drop superseded packs that nothing needs</source>
        <translation>Descarta pacotes substituídos de que nada precisa</translation>
    </message>
    <message>
        <source>A pack that was ever attested, cited, pushed or pulled stays. It shows what would go and asks first.</source>
        <translation>Um pacote que já foi atestado, citado, enviado ou recebido fica. Antes, o comando mostra o que sairia e pede confirmação.</translation>
    </message>
    <message>
        <source>it is read-only, or in use by another Cairn</source>
        <translation>é somente leitura ou está em uso por outro Cairn</translation>
    </message>
    <message>
        <source>There is nothing to clean up.</source>
        <translation>Não há nada para limpar.</translation>
    </message>
    <message>
        <source>Superseded packs to drop: %L1. Objects that no pack names: %L2. Space to free: %3.</source>
        <translation>Pacotes substituídos a descartar: %L1. Objetos que nenhum pacote usa: %L2. Espaço a liberar: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n superseded pack(s) must stay.</source>
        <translation>
            <numerusform>%n pacote substituído precisa ficar.</numerusform>
            <numerusform>%n pacotes substituídos precisam ficar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Objects that no pack names stay until the store is repaired.</source>
        <translation>Os objetos que nenhum pacote usa ficam até que o acervo seja reparado.</translation>
    </message>
    <message>
        <source>attested</source>
        <comment>a pack</comment>
        <translation>atestado</translation>
    </message>
    <message>
        <source>cited</source>
        <comment>a pack</comment>
        <translation>citado</translation>
    </message>
    <message>
        <source>pushed</source>
        <comment>a pack</comment>
        <translation>enviado</translation>
    </message>
    <message>
        <source>pulled</source>
        <comment>a pack</comment>
        <translation>recebido</translation>
    </message>
    <message>
        <source>the newest pack does not hold all of it</source>
        <translation>o pacote mais recente não contém tudo o que ele contém</translation>
    </message>
    <message>
        <source>the store has no run or pack &quot;%1&quot;</source>
        <translation>o acervo não tem execução nem pacote &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Packs to remove: %L1. Drafts: %L2. Space to free: %3.</source>
        <translation>Pacotes a remover: %L1. Rascunhos: %L2. Espaço a liberar: %3.</translation>
    </message>
    <message>
        <source>Files that were attested with these packs will no longer verify.</source>
        <translation>Os arquivos atestados com estes pacotes deixarão de passar na verificação.</translation>
    </message>
    <message>
        <source>Links to these packs, in the memory or a report, will lead nowhere.</source>
        <translation>Os links para estes pacotes, na memória ou em um relatório, não levarão a lugar nenhum.</translation>
    </message>
    <message>
        <source>Copies on remotes and in bundles stay there.</source>
        <translation>As cópias em remotos e em arquivos de pacotes continuam lá.</translation>
    </message>
    <message numerus="yes">
        <source>%n other run(s) continued this history and may repeat its text.</source>
        <translation>
            <numerusform>%n outra execução continuou este histórico e pode repetir seu texto.</numerusform>
            <numerusform>%n outras execuções continuaram este histórico e podem repetir seu texto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) will stay, since other runs hold the very same bytes.</source>
        <translation>
            <numerusform>%n texto ficará, pois outras execuções contêm os mesmos bytes.</numerusform>
            <numerusform>%n textos ficarão, pois outras execuções contêm os mesmos bytes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged pack(s) cannot be told apart from this run and will stay.</source>
        <translation>
            <numerusform>%n pacote danificado pode ou não ser desta execução e ficará.</numerusform>
            <numerusform>%n pacotes danificados podem ou não ser desta execução e ficarão.</numerusform>
        </translation>
    </message>
    <message>
        <source>The agent&apos;s own transcript stays, but is not imported again.</source>
        <translation>A transcrição do próprio agente fica, mas não é importada de novo.</translation>
    </message>
    <message>
        <source>no run or pack &quot;%1&quot; is forgotten</source>
        <translation>nenhuma execução ou pacote &quot;%1&quot; foi esquecido</translation>
    </message>
    <message>
        <source>a run was being forgotten, and that was cut short</source>
        <translation>uma execução estava sendo esquecida, e isso foi interrompido</translation>
    </message>
    <message>
        <source>the cache %1 is damaged</source>
        <translation>o cache %1 está danificado</translation>
    </message>
    <message>
        <source>Packs checked: %L1. Objects: %L2 (%3).</source>
        <translation>Pacotes conferidos: %L1. Objetos: %L2 (%3).</translation>
    </message>
    <message numerus="yes">
        <source>Repaired %n fault(s).</source>
        <translation>
            <numerusform>%n defeito reparado.</numerusform>
            <numerusform>%n defeitos reparados.</numerusform>
        </translation>
    </message>
    <message>
        <source>The store is sound.</source>
        <translation>O acervo está íntegro.</translation>
    </message>
    <message numerus="yes">
        <source>The store has %n fault(s).</source>
        <translation>
            <numerusform>O acervo tem %n defeito.</numerusform>
            <numerusform>O acervo tem %n defeitos.</numerusform>
        </translation>
    </message>
    <message>
        <source>the range needs commits that this clone lacks; fetch its whole history</source>
        <translation>o intervalo precisa de commits que este clone não tem; baixe o histórico completo</translation>
    </message>
    <message>
        <source>the range has more than %L1 commits</source>
        <translation>o intervalo tem mais de %L1 commits</translation>
    </message>
    <message>
        <source>The project has no store here, so no line can be credited and no sidecar checked against its pack.</source>
        <translation>O projeto não tem acervo aqui, então nenhuma linha pode ser creditada e nenhum atestado pode ser conferido com seu pacote.</translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s) are damaged, so part of the record is missing.</source>
        <translation>
            <numerusform>%n pacote está danificado, então falta parte do registro.</numerusform>
            <numerusform>%n pacotes estão danificados, então falta parte do registro.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n file(s), the pack that the sidecar names is not in the store.</source>
        <translation>
            <numerusform>Para %n arquivo, o pacote indicado no atestado não está no acervo.</numerusform>
            <numerusform>Para %n arquivos, o pacote indicado no atestado não está no acervo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n file(s), the version that the run edited is not in this clone&apos;s history.</source>
        <translation>
            <numerusform>Para %n arquivo, a versão que a execução editou não está no histórico deste clone.</numerusform>
            <numerusform>Para %n arquivos, a versão que a execução editou não está no histórico deste clone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These commits removed the sidecar of %n file(s).</source>
        <translation>
            <numerusform>Estes commits removeram o atestado de %n arquivo.</numerusform>
            <numerusform>Estes commits removeram o atestado de %n arquivos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Who vouches for %n file(s) is not known: the signature is valid, but its key is not trusted.</source>
        <translation>
            <numerusform>Não se sabe quem responde por %n arquivo: a assinatura é válida, mas sua chave não é confiável.</numerusform>
            <numerusform>Não se sabe quem responde por %n arquivos: a assinatura é válida, mas sua chave não é confiável.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody vouches for %n attested file(s): anyone could have written an unsigned sidecar.</source>
        <translation>
            <numerusform>Ninguém responde por %n arquivo atestado: qualquer um poderia ter escrito um atestado sem assinatura.</numerusform>
            <numerusform>Ninguém responde por %n arquivos atestados: qualquer um poderia ter escrito um atestado sem assinatura.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) hold agent-written lines but have no sidecar.</source>
        <translation>
            <numerusform>%n arquivo tem linhas escritas por agentes, mas não tem atestado.</numerusform>
            <numerusform>%n arquivos têm linhas escritas por agentes, mas não têm atestado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines in these files that are not credited to this run: %L1 of %L2.</source>
        <translation>Linhas destes arquivos que não são creditadas a esta execução: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Lines of unknown origin: %L1 of %L2. That does not mean that a person wrote them: shell commands, and runs that were never imported, leave no record.</source>
        <translation>Linhas de origem desconhecida: %L1 de %L2. Isso não quer dizer que uma pessoa as escreveu: comandos de shell e execuções nunca importadas não deixam registro.</translation>
    </message>
    <message numerus="yes">
        <source>The lines of %n file(s) were not counted: binary, too large or unreadable.</source>
        <translation>
            <numerusform>As linhas de %n arquivo não foram contadas: binário, grande demais ou ilegível.</numerusform>
            <numerusform>As linhas de %n arquivos não foram contadas: binários, grandes demais ou ilegíveis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) on disk differ from the range&apos;s last commit. Verdicts are for the disk, and lines that have changed since count as unknown.</source>
        <translation>
            <numerusform>%n arquivo no disco difere do último commit do intervalo. Os vereditos valem para o disco, e as linhas alteradas depois contam como desconhecidas.</numerusform>
            <numerusform>%n arquivos no disco diferem do último commit do intervalo. Os vereditos valem para o disco, e as linhas alteradas depois contam como desconhecidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The store has packs that cannot be read, and they earn no lines.</source>
        <translation>O acervo tem pacotes que não podem ser lidos, e nenhuma linha é creditada a eles.</translation>
    </message>
    <message>
        <source>The repository could not be read, so lines that are older than a run could not be ruled out.</source>
        <translation>Não foi possível ler o repositório, então as linhas anteriores a uma execução não puderam ser descartadas.</translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s) are edited forks, not records of what an agent did.</source>
        <translation>
            <numerusform>%n pacote é uma bifurcação editada, e não um registro do que um agente fez.</numerusform>
            <numerusform>%n pacotes são bifurcações editadas, e não registros do que um agente fez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The transcripts of %n run(s) have lines that could not be read.</source>
        <translation>
            <numerusform>A transcrição de %n execução tem linhas que não puderam ser lidas.</numerusform>
            <numerusform>As transcrições de %n execuções têm linhas que não puderam ser lidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some prompts or steps are left out, to keep this report readable. The packs hold them all.</source>
        <translation>Alguns prompts ou passos foram omitidos para manter este relatório legível. Os pacotes contêm todos.</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) are not shown.</source>
        <translation>
            <numerusform>Mais %n linha não é mostrada.</numerusform>
            <numerusform>Mais %n linhas não são mostradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sidecar&apos;s note: %1</source>
        <translation>Nota do atestado: %1</translation>
    </message>
    <message>
        <source>What has changed since</source>
        <translation>O que mudou desde então</translation>
    </message>
    <message numerus="yes">
        <source>and %n other(s)</source>
        <translation>
            <numerusform>e mais %n</numerusform>
            <numerusform>e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack shows what a transcript says. No step was executed again for this report, and only a signature ties a pack to a person.</source>
        <translation>Um pacote mostra o que uma transcrição diz. Nenhum passo foi reexecutado para este relatório, e só uma assinatura liga um pacote a uma pessoa.</translation>
    </message>
    <message>
        <source>Hashes show that a file is what its run left. Only a signature by a trusted key says who vouches for that.</source>
        <translation>Os hashes mostram que um arquivo é o que sua execução deixou. Só a assinatura de uma chave confiável diz quem responde por isso.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Integrity</source>
        <translation>Integridade</translation>
    </message>
    <message>
        <source>Vouched for by</source>
        <translation>Garantido por</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pacote</translation>
    </message>
    <message>
        <source>Not trusted</source>
        <translation>Sem confiança</translation>
    </message>
    <message>
        <source>Trust is that of whoever made this report. Compare each fingerprint with one that you had from its owner.</source>
        <translation>A confiança é a de quem gerou este relatório. Compare cada impressão digital com a que você recebeu do dono da chave.</translation>
    </message>
    <message>
        <source>Trusted as</source>
        <translation>Confiável como</translation>
    </message>
    <message>
        <source>Calls itself</source>
        <translation>Nome declarado</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Impressão digital</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) with no credited line</source>
        <translation>
            <numerusform>%n arquivo sem linha creditada</numerusform>
            <numerusform>%n arquivos sem linha creditada</numerusform>
        </translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>A line is credited to the step that introduced it, or else is unknown.</source>
        <translation>Uma linha é creditada ao passo que a introduziu ou fica como desconhecida.</translation>
    </message>
    <message>
        <source>Only the lines that these commits added are counted.</source>
        <translation>Só contam as linhas que estes commits acrescentaram.</translation>
    </message>
    <message>
        <source>Only this run&apos;s lines are credited, in the files as they are now.</source>
        <translation>Só as linhas desta execução são creditadas, nos arquivos como estão agora.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Credited</source>
        <translation>Creditadas</translation>
    </message>
    <message>
        <source>Proportion</source>
        <translation>Proporção</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>Commits</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>O projeto inteiro</translation>
    </message>
    <message>
        <source>Made (UTC)</source>
        <translation>Gerado em (UTC)</translation>
    </message>
    <message>
        <source>Checked out</source>
        <translation>Commit atual</translation>
    </message>
    <message>
        <source>Trusted signature</source>
        <translation>Assinatura confiável</translation>
    </message>
    <message>
        <source>Required</source>
        <comment>a signature</comment>
        <translation>Exigida</translation>
    </message>
    <message>
        <source>Not required</source>
        <comment>a signature</comment>
        <translation>Não exigida</translation>
    </message>
    <message>
        <source>Provenance report</source>
        <translation>Relatório de proveniência</translation>
    </message>
    <message>
        <source>of the added lines are credited to agents</source>
        <translation>das linhas acrescentadas são creditadas a agentes</translation>
    </message>
    <message>
        <source>of its files&apos; lines are credited to this run</source>
        <translation>das linhas de seus arquivos são creditadas a esta execução</translation>
    </message>
    <message>
        <source>of the lines are credited to agents</source>
        <translation>das linhas são creditadas a agentes</translation>
    </message>
    <message>
        <source>attested files verify</source>
        <translation>arquivos atestados passam na verificação</translation>
    </message>
    <message>
        <source>verify and have a trusted signature</source>
        <translation>passam e têm assinatura confiável</translation>
    </message>
    <message numerus="yes">
        <source>run(s) behind them</source>
        <translation>
            <numerusform>execução por trás delas</numerusform>
            <numerusform>execuções por trás delas</numerusform>
        </translation>
    </message>
    <message>
        <source>Attested files</source>
        <translation>Arquivos atestados</translation>
    </message>
    <message>
        <source>Signers</source>
        <translation>Signatários</translation>
    </message>
    <message>
        <source>What could not be established</source>
        <translation>O que não foi possível comprovar</translation>
    </message>
    <message>
        <source>Agent-written share</source>
        <translation>Parcela escrita por agentes</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>Made by Cairn. This page is not signed: to check it, pull the packs into a clone of your own and run &quot;cairn verify&quot;.</source>
        <translation>Gerado pelo Cairn. Esta página não é assinada: para conferi-la, receba os pacotes em um clone seu e execute &quot;cairn verify&quot;.</translation>
    </message>
    <message>
        <source>Prompts, titles, commands and diffs were left out on request.</source>
        <translation>Prompts, títulos, comandos e diferenças foram omitidos a pedido.</translation>
    </message>
    <message>
        <source>Provenance report: %1</source>
        <translation>Relatório de proveniência: %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Execução %1</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) failed</source>
        <translation>
            <numerusform>%n chamada falhou</numerusform>
            <numerusform>%n chamadas falharam</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tool call(s)</source>
        <translation>
            <numerusform>%n chamada de ferramenta</numerusform>
            <numerusform>%n chamadas de ferramenta</numerusform>
        </translation>
    </message>
    <message>
        <source>Commit %1</source>
        <translation>Commit %1</translation>
    </message>
    <message>
        <source>Start (UTC)</source>
        <translation>Início (UTC)</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>O que aconteceu</translation>
    </message>
    <message>
        <source>Failed</source>
        <comment>a step</comment>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Hora (UTC)</translation>
    </message>
    <message numerus="yes">
        <source>%n credited line(s)</source>
        <translation>
            <numerusform>%n linha creditada</numerusform>
            <numerusform>%n linhas creditadas</numerusform>
        </translation>
    </message>
    <message>
        <source>The prompts that led to a credited line or an attested file.</source>
        <translation>Os prompts que levaram a uma linha creditada ou a um arquivo atestado.</translation>
    </message>
    <message>
        <source>What these commits changed, taken together.</source>
        <translation>O que estes commits mudaram, em conjunto.</translation>
    </message>
    <message>
        <source>Each change that the run made with an edit tool, as recorded.</source>
        <translation>Cada alteração que a execução fez com uma ferramenta de edição, conforme o registro.</translation>
    </message>
    <message>
        <source>The steps behind the credited lines and attested files, as recorded.</source>
        <translation>Os passos por trás das linhas creditadas e dos arquivos atestados, conforme o registro.</translation>
    </message>
    <message>
        <source>There are too many to show in full, so some are only counted.</source>
        <translation>Há alterações demais para mostrar por inteiro, então algumas são apenas contadas.</translation>
    </message>
    <message>
        <source>The pack is damaged.</source>
        <translation>O pacote está danificado.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) lost their sidecars.</source>
        <translation>
            <numerusform>%n arquivo perdeu o atestado.</numerusform>
            <numerusform>%n arquivos perderam o atestado.</numerusform>
        </translation>
    </message>
    <message>
        <source>No file here is attested, so there was nothing to verify.</source>
        <translation>Nenhum arquivo aqui está atestado, então não havia o que verificar.</translation>
    </message>
    <message numerus="yes">
        <source>All %n attested file(s) verify.</source>
        <translation>
            <numerusform>O arquivo atestado passa na verificação.</numerusform>
            <numerusform>Todos os %n arquivos atestados passam na verificação.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attested file(s) of %L1 did not verify.</source>
        <translation>
            <numerusform>%n arquivo atestado de %L1 não passa na verificação.</numerusform>
            <numerusform>%n arquivos atestados de %L1 não passam na verificação.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n secret(s) were masked in the report.</source>
        <translation>
            <numerusform>%n segredo foi mascarado no relatório.</numerusform>
            <numerusform>%n segredos foram mascarados no relatório.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) in the report may be secrets and were not masked; read it before you share it.</source>
        <translation>
            <numerusform>%n valor no relatório pode ser um segredo e não foi mascarado; leia-o antes de compartilhar.</numerusform>
            <numerusform>%n valores no relatório podem ser segredos e não foram mascarados; leia-o antes de compartilhar.</numerusform>
        </translation>
    </message>
    <message>
        <source>the library is kept at %1, so run this there; “--endpoint local” means this machine&apos;s own</source>
        <translation>a biblioteca fica em %1, então execute isto lá; “--endpoint local” indica a desta máquina</translation>
    </message>
    <message>
        <source>&quot;local&quot;, if a server is the saved endpoint</source>
        <translation>&quot;local&quot;, se o endpoint salvo for um servidor</translation>
    </message>
    <message>
        <source>A project&apos;s folder, a file, a sidecar, a bundle or a ctx:// link.</source>
        <translation>A pasta de um projeto, um arquivo, um atestado, um arquivo de pacotes ou um link ctx://.</translation>
    </message>
    <message>
        <source>After a folder, a ctx:// link to one of its packs.</source>
        <translation>Depois de uma pasta, um link ctx:// para um dos pacotes dela.</translation>
    </message>
    <message>
        <source>line %1 of &quot;%2&quot; holds a secret: %3; if it is harmless, list %4 in the file&apos;s &quot;allowed_secrets&quot;</source>
        <translation>a linha %1 de &quot;%2&quot; contém um segredo: %3; se for inofensivo, inclua %4 em &quot;allowed_secrets&quot; do arquivo</translation>
    </message>
    <message>
        <source>a file takes at most %1 allowed secrets</source>
        <translation>um arquivo aceita no máximo %1 segredos permitidos</translation>
    </message>
    <message>
        <source>The pack is not in this project&apos;s store. Fetch it, or import its transcript.</source>
        <translation>O pacote não está no acervo deste projeto. Busque-o ou importe a transcrição dele.</translation>
    </message>
    <message>
        <source>none of your recent projects has the pack %1</source>
        <translation>nenhum dos seus projetos recentes tem o pacote %1</translation>
    </message>
    <message>
        <source>%1 does not exist</source>
        <translation>%1 não existe</translation>
    </message>
    <message>
        <source>model not known</source>
        <translation>modelo desconhecido</translation>
    </message>
    <message>
        <source>%1 already has the redacted copy %2</source>
        <translation>%1 já tem a cópia expurgada %2</translation>
    </message>
    <message>
        <source>the sidecar of %1 still names the original: move it with &apos;cairn redact %2 --attest&apos;, or delete it if the file holds the secret</source>
        <translation>o atestado de %1 ainda cita o original: transfira-o com &apos;cairn redact %2 --attest&apos; ou exclua-o, se o arquivo contiver o segredo</translation>
    </message>
    <message>
        <source>This is not all of the code. Ask for any that you need; do not guess it.</source>
        <translation>Este não é o código todo. Peça o que faltar; não tente adivinhar.</translation>
    </message>
    <message>
        <source>the budget has no room for all the changes to %1</source>
        <translation>o orçamento não comporta todas as alterações em %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) hold this run&apos;s lines, but their sidecars do not name this pack, so this report gives no verdict on them.</source>
        <translation>
            <numerusform>%n arquivo tem linhas desta execução, mas seu atestado não cita este pacote; por isso, este relatório não dá veredito sobre ele.</numerusform>
            <numerusform>%n arquivos têm linhas desta execução, mas seus atestados não citam este pacote; por isso, este relatório não dá veredito sobre eles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check Store, on the Packs page, may repair it.</source>
        <translation>A ação Conferir o acervo, na página Pacotes, pode repará-lo.</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month in a menu; the letters are those of QDate::toString()</extracomment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>the project is too large to copy for running commands: the limit is %1</source>
        <translation>o projeto é grande demais para ser copiado e executar comandos: o limite é %1</translation>
    </message>
    <message>
        <source>Edit the draft, then finalize with &apos;cairn finalize &lt;draft-path&gt;&apos;</source>
        <translation>Edite o rascunho e depois finalize com &apos;cairn finalize &lt;caminho-do-rascunho&gt;&apos;</translation>
    </message>
    <message>
        <source>%1 is not a JSON object with &quot;roots&quot;; mend or delete it</source>
        <translation>%1 não é um objeto JSON com &quot;roots&quot;; corrija-o ou exclua-o</translation>
    </message>
    <message>
        <source>system prompt</source>
        <translation>prompt de sistema</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>entrada %1</translation>
    </message>
    <message>
        <source>prompt %1</source>
        <translation>prompt %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>saída %1</translation>
    </message>
    <message>
        <source>there is no library at %1</source>
        <translation>não há biblioteca em %1</translation>
    </message>
    <message>
        <source>%1 is allowed, from the next sync on.</source>
        <translation>%1 está permitido a partir da próxima sincronização.</translation>
    </message>
    <message>
        <source>%1 is held back again, from the next sync on. Earlier revisions keep it until “cairn files revisions --prune”.</source>
        <translation>%1 volta a ser retido a partir da próxima sincronização. As revisões anteriores o mantêm até “cairn files revisions --prune”.</translation>
    </message>
    <message>
        <source>%1 was not allowed.</source>
        <translation>%1 não estava permitido.</translation>
    </message>
</context>
<context>
    <name>cairn::TranscriptIntake</name>
    <message>
        <source>Pasted text</source>
        <translation>Texto colado</translation>
    </message>
</context>
<context>
    <name>cairn::TrustDialog</name>
    <message>
        <source>Trust a Signer</source>
        <translation>Confiar em um signatário</translation>
    </message>
    <message>
        <source>The fingerprint is the one that its owner gave me</source>
        <translation>A impressão digital é a mesma que o dono me passou</translation>
    </message>
    <message>
        <source>Fingerprint:</source>
        <translation>Impressão digital:</translation>
    </message>
    <message>
        <source>Trust &amp;as:</source>
        <translation>Confiar &amp;como:</translation>
    </message>
    <message>
        <source>Anyone can make a key under any name. Ask its owner for the fingerprint by a route other than this project, and compare the two. The key will be trusted in all your projects.</source>
        <translation>Qualquer um pode criar uma chave com qualquer nome. Peça a impressão digital ao dono por um canal que não seja este projeto e compare as duas. A chave será confiável em todos os seus projetos.</translation>
    </message>
    <message>
        <source>Trust Key</source>
        <translation>Confiar na chave</translation>
    </message>
</context>
<context>
    <name>cairn::TurnDelegate</name>
    <message>
        <source>Open sub-agent</source>
        <translation>Abrir subagente</translation>
    </message>
</context>
<context>
    <name>cairn::WelcomePage</name>
    <message>
        <source>Not found: %1</source>
        <translation>Não encontrado: %1</translation>
    </message>
    <message>
        <source>Open a Project…</source>
        <translation>Abrir um projeto…</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>Experimentar a demonstração</translation>
    </message>
    <message>
        <source>What your AI assistants were told, what they did, which lines they wrote and what your team learned.</source>
        <translation>O que foi pedido aos seus assistentes de IA, o que eles fizeram, quais linhas escreveram e o que sua equipe aprendeu.</translation>
    </message>
    <message>
        <source>You can also drop a folder here. Opening a project changes nothing in it and sends nothing anywhere.</source>
        <translation>Você também pode soltar uma pasta aqui. Abrir um projeto não altera nada nele nem envia nada a lugar algum.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Projetos recentes</translation>
    </message>
    <message>
        <source>Remove from This List</source>
        <translation>Remover desta lista</translation>
    </message>
</context>
<context>
    <name>cairn::WindowMenus</name>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>About Cairn</source>
        <translation>Sobre o Cairn</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>Open Project…</source>
        <translation>Abrir projeto…</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Abrir recente</translation>
    </message>
    <message>
        <source>Open the Demo</source>
        <translation>Abrir a demonstração</translation>
    </message>
    <message>
        <source>Close Project</source>
        <translation>Fechar projeto</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Localizar</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>Igual ao do sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Another Folder…</source>
        <translation>Outra pasta…</translation>
    </message>
    <message>
        <source>Model Providers…</source>
        <translation>Provedores de modelos…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Configurações…</translation>
    </message>
    <message>
        <source>Go to Anything…</source>
        <translation>Ir para qualquer lugar…</translation>
    </message>
</context>
</TS>
