// Package puzzlebench calls a Go solution for the checker.
//
// Requests come on descriptor 3 and responses go to 4; wire.rs describes both.
package puzzlebench

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
)

var (
	isDesign        = os.Getenv("PUZZLEBENCH_CALLS") != ""
	changed, _      = strconv.Atoi(os.Getenv("PUZZLEBENCH_CHANGED"))
	isInPlace       = os.Getenv("PUZZLEBENCH_CHANGED") != ""
	bytesAreLetters bool
)

// Serve answers requests for these functions until the checker closes their pipe.
func Serve(hasLetters bool, functions ...interface{}) {
	bytesAreLetters = hasLetters
	requests := bufio.NewReader(os.NewFile(3, "requests"))
	responses := os.NewFile(4, "responses")
	kind, spent, body := "ready", int64(0), []byte(nil)
	for {
		fmt.Fprintf(responses, "%s %d %d\n%s", kind, spent, len(body), body)
		var index, length int
		if _, err := fmt.Fscanln(requests, &index, &length); err != nil {
			return
		}
		request := make([]byte, length)
		if _, err := io.ReadFull(requests, request); err != nil {
			return
		}
		kind, spent, body = call(reflect.ValueOf(functions[index]), request)
	}
}

func call(function reflect.Value, request []byte) (kind string, spent int64, body []byte) {
	var values, calls []interface{}
	decoder := json.NewDecoder(bytes.NewReader(request))
	decoder.UseNumber()
	if err := decoder.Decode(&values); err != nil {
		return "unfit", 0, []byte("said\n" + err.Error())
	} else if function.Type().NumOut() == 0 && !isInPlace {
		return "unfit", 0, []byte("returns-nothing")
	} else if isDesign {
		values, calls = values[:len(values)-1], values[len(values)-1].([]interface{})
	}
	arguments, err := convert(function.Type(), values)
	if err != nil {
		return "unfit", 0, []byte(err.Error())
	}
	defer func() {
		if cause := recover(); cause != nil {
			kind, body = "threw", []byte(fmt.Sprintf("panic: %v\n\n%s", cause, debug.Stack()))
		}
	}()
	var out bytes.Buffer
	start := processorTime()
	results := function.Call(arguments)
	if isDesign {
		if err := callMethods(results[0], calls, &out); err != nil {
			return "unfit", 0, []byte(err.Error())
		}
		return "value", processorTime() - start, out.Bytes()
	}
	spent = processorTime() - start
	if isInPlace {
		out.WriteString("l2\n")
		encodeResult(results, &out)
		results = arguments[changed : changed+1]
	} else if failure, failed := results[len(results)-1].Interface().(error); failed {
		return "error", spent, []byte(failure.Error())
	}
	encodeResult(results, &out)
	return "value", spent, out.Bytes()
}

func callMethods(object reflect.Value, calls []interface{}, out *bytes.Buffer) error {
	if object.Kind() != reflect.Ptr {
		pointer := reflect.New(object.Type())
		pointer.Elem().Set(object)
		object = pointer
	}
	methods := map[string]reflect.Value{}
	for index := 0; index < object.NumMethod(); index++ {
		methods[strings.ToLower(object.Type().Method(index).Name)] = object.Method(index)
	}
	fmt.Fprintf(out, "l%d\n", len(calls))
	for _, call := range calls {
		name, values := call.([]interface{})[0].(string), call.([]interface{})[1:]
		method, isThere := methods[strings.ToLower(name)]
		if !isThere {
			return fmt.Errorf("lacks-method\n%s", name)
		}
		arguments, err := convert(method.Type(), values)
		if err != nil {
			return err
		}
		encodeResult(method.Call(arguments), out)
	}
	return nil
}

// convert makes the arguments. The text of its error is in the codes of wire.rs.
func convert(signature reflect.Type, values []interface{}) ([]reflect.Value, error) {
	if signature.NumIn() != len(values) {
		return nil, fmt.Errorf("no-method")
	}
	arguments := make([]reflect.Value, len(values))
	for index, value := range values {
		arguments[index] = reflect.New(signature.In(index)).Elem()
		if err := fill(arguments[index], value); err != nil {
			return nil, err
		}
	}
	return arguments, nil
}

func fill(target reflect.Value, value interface{}) error {
	kind := target.Kind()
	if wrapped, isWrapped := value.(map[string]interface{}); isWrapped {
		for _, inner := range wrapped {
			value = inner
		}
	}
	if linksOf(target.Type()) != nil {
		return fillNodes(target, value)
	}
	if text, _ := value.(string); len(text) == 1 && (kind == reflect.Uint8 || kind == reflect.Int32) {
		value = json.Number(strconv.Itoa(int(text[0])))
	}
	switch value := value.(type) {
	case nil:
		return fmt.Errorf("cannot-hold\nnamed %s\nliteral null", target.Type())
	case []interface{}:
		if kind == reflect.Slice {
			target.Set(reflect.MakeSlice(target.Type(), len(value), len(value)))
		} else if kind != reflect.Array || target.Len() != len(value) {
			return fmt.Errorf("cannot-hold\nnamed %s\nlist-of %d", target.Type(), len(value))
		}
		for index, item := range value {
			if err := fill(target.Index(index), item); err != nil {
				return err
			}
		}
	case json.Number:
		if !fillNumber(target, value) {
			return fmt.Errorf("cannot-hold\nnamed %s\nliteral %v", target.Type(), value)
		}
	default:
		// A string also converts to bytes or runes.
		source := reflect.ValueOf(value)
		if !source.Type().ConvertibleTo(target.Type()) {
			return fmt.Errorf("cannot-hold\nnamed %s\n%T", target.Type(), value)
		}
		target.Set(source.Convert(target.Type()))
	}
	return nil
}

func fillNumber(target reflect.Value, number json.Number) bool {
	whole, err := number.Int64()
	switch kind := target.Kind(); {
	case kind >= reflect.Int && kind <= reflect.Int64 && err == nil && !target.OverflowInt(whole):
		target.SetInt(whole)
	case kind >= reflect.Uint && kind <= reflect.Uint64 && err == nil && whole >= 0 && !target.OverflowUint(uint64(whole)):
		target.SetUint(uint64(whole))
	case kind == reflect.Float32 || kind == reflect.Float64:
		fraction, _ := number.Float64()
		target.SetFloat(fraction)
	case kind == reflect.String:
		target.SetString(number.String())
	default:
		return false
	}
	return true
}

func encodeResult(results []reflect.Value, out *bytes.Buffer) {
	if len(results) == 0 {
		out.WriteString("n\n")
	} else {
		encode(results[0], out, 0)
	}
}

func encode(value reflect.Value, out *bytes.Buffer, depth int) {
	switch kind := value.Kind(); {
	case kind == reflect.Interface && !value.IsNil():
		encode(value.Elem(), out, depth)
	case linksOf(value.Type()) != nil:
		encodeNodes(value, out)
	case kind == reflect.Uint8 && bytesAreLetters:
		fmt.Fprintf(out, "s1\n%s", []byte{byte(value.Uint())})
	case kind >= reflect.Int && kind <= reflect.Int64:
		fmt.Fprintf(out, "i%d\n", value.Int())
	case kind >= reflect.Uint && kind <= reflect.Uint64:
		fmt.Fprintf(out, "i%d\n", value.Uint())
	case kind == reflect.Float32 || kind == reflect.Float64:
		fmt.Fprintf(out, "f%s\n", strconv.FormatFloat(value.Float(), 'g', -1, value.Type().Bits()))
	case kind == reflect.Bool && value.Bool():
		out.WriteString("b1\n")
	case kind == reflect.Bool:
		out.WriteString("b0\n")
	case kind == reflect.String:
		fmt.Fprintf(out, "s%d\n%s", value.Len(), value.String())
	case (kind == reflect.Slice || kind == reflect.Array) && depth < 50:
		fmt.Fprintf(out, "l%d\n", value.Len())
		for index := 0; index < value.Len(); index++ {
			encode(value.Index(index), out, depth+1)
		}
	case value.Type().String() == "*big.Int" && !value.IsNil():
		fmt.Fprintf(out, "i%v\n", value.Interface())
	default:
		text := fmt.Sprint(value.Interface())
		fmt.Fprintf(out, "o%d\n%s", len(text), text)
	}
}

func processorTime() int64 {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return 0
	}
	return usage.Utime.Nano() + usage.Stime.Nano()
}
