import type TypeScript from "typescript";
import { loadCompiler } from "../compiler.js";

/** What a bundler would put in the place of `import.meta`. The loader provides it. */
function withoutImportMeta(context: TypeScript.TransformationContext): TypeScript.Transformer<TypeScript.SourceFile> {
  const ts = loadCompiler();
  const visit = (node: TypeScript.Node): TypeScript.Node =>
    ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword
      ? ts.factory.createIdentifier("__importMeta")
      : ts.visitEachChild(node, visit, context);
  return (file) => (file.text.includes("import.meta") ? ts.visitEachChild(file, visit, context) : file);
}

/** With an inline source map, and without the imports that only types need. */
export function toCommonJs(path: string, text: string): string {
  const ts = loadCompiler();
  return ts.transpileModule(text, {
    // The extension .mts would keep it a module.
    fileName: path.replace(/\.[cm]([jt]s)$/, ".$1"),
    transformers: { before: [withoutImportMeta] },
    compilerOptions: {
      ...{ target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS, jsx: ts.JsxEmit.ReactJSX },
      ...{ experimentalDecorators: !text.includes("DecoratorContext"), emitDecoratorMetadata: false },
      ...{ useDefineForClassFields: false, inlineSourceMap: true },
    },
  }).outputText;
}
